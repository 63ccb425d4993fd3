export function ShellCheck() {
  return null
}
