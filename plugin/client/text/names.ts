/** Product names and examples, which are the same in every language. */
export const names = {
  'tack-rules.dialects.copilot': 'Copilot',
  'tack-rules.dialects.claude': 'Claude Code',
  'tack-rules.dialects.cursor': 'Cursor',
  'tack-rules.dialects.windsurf': 'Windsurf',
  'tack-rules.dialects.cline': 'Cline',
  'tack-rules.paths.example': '~/team-rules',
  'tack-sessions.agents.claude': 'Claude Code',
  'tack-sessions.agents.codex': 'Codex',
  'tack-sessions.agents.copilot': 'Copilot CLI',
  'tack-sessions.agents.gemini': 'Gemini CLI',
  'tack-format.custom.files.example': '*.php',
  'tack-format.custom.command.example': 'vendor/bin/pint {file}',
  'tack-git-bash.executable.example': 'C:\\Program Files\\Git\\bin\\bash.exe',
}
