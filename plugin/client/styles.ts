import chat from './chat/chat.css'
import host from './dsh/dsh.css'
import picker from './import/import.css'
import settings from './settings/settings.css'
import status from './status/status.css'
import ui from './ui/ui.css'

/** Adds our styles to the page, and returns what removes them. */
export function addStyles(): () => void {
  const style = document.createElement('style')
  style.textContent = [host, ui, picker, settings, status, chat].join('\n')
  document.head.append(style)
  return () => style.remove()
}
