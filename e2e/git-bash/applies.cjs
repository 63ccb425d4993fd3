// Preloaded into DSH on Linux: the addon says that Git Bash applies.
const { dlopen } = process
process.dlopen = (module, path, ...rest) => {
  dlopen.call(process, module, path, ...rest)
  if (!path.endsWith('dsh-tack.node')) return
  const constants = module.exports.gitBashConstants()
  module.exports.gitBashConstants = () => ({ ...constants, applies: true })
}
