import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useRef, useState } from 'react'
import { pickDirectory } from '../dsh/navigation.ts'
import { usePage } from '../dsh/slots.tsx'
import { messageOf } from '../ui/useRoute.ts'

/** The settings that can be browsed for, and each one's value for a chosen directory. */
const BROWSED: Record<string, (directory: string) => string> = {
  'tack-rules.paths': (directory) => directory,
  // DSH has no picker for files, so the user chooses Git's folder, or its `bin`.
  'tack-git-bash.executable': (directory) => `${directory.replace(/([\\/]bin)?[\\/]*$/i, '')}\\bin\\bash.exe`,
}

export function browsedValue(setting: string) {
  return BROWSED[setting]
}

export function Browse({ onPick }: { onPick(directory: string): void }) {
  const { ctx, text } = usePage()
  const [error, setError] = useState<string>()
  // The form can be edited while the system's dialog is open.
  const latest = useRef(onPick)
  latest.current = onPick
  const browse = async () => {
    setError(undefined)
    const directory = await pickDirectory(ctx).catch((error) => setError(messageOf(error)))
    if (directory) latest.current(directory)
  }
  return (
    <>
      <Button variant="outline" size="sm" onClick={browse}>
        {text.of('settings.browse')}
      </Button>
      {error && (
        <p role="alert" className="tack-error">
          {error}
        </p>
      )}
    </>
  )
}
