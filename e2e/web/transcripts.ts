// Small made-up transcripts, each in its agent's own format and place under a home folder.
import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { Transcript } from '../sessions/transcripts.ts'
import { writeFiles } from '../support/scratch.ts'

export interface Story {
  agent: keyof typeof FORMATS
  id: string
  cwd: string
  minutesAgo: number
  task: string
  reply: string
  /** Claude Code alone has these. */
  title?: string
  edited?: string[]
  todos?: string[]
}

const FORMATS = { claude, codex, copilot, gemini }

/** Writes the transcript, and returns its path. */
export function writeTranscript(home: string, story: Story): string {
  const time = new Date(Date.now() - story.minutesAgo * 60_000)
  const { path, records, beside } = FORMATS[story.agent](story, time.toISOString())
  writeFiles(home, { ...beside, [path]: records.map((record) => `${JSON.stringify(record)}\n`).join('') })
  utimesSync(join(home, path), time, time)
  return join(home, path)
}

function claude({ id, cwd, task, reply, title, edited = [], todos }: Story, timestamp: string) {
  const transcript = new Transcript(cwd, { id, start: timestamp }).user(task)
  for (const file of edited) transcript.call('Edit', { file_path: join(cwd, file) })
  if (todos) transcript.call('TodoWrite', { todos: todos.map((content) => ({ content, status: 'pending' })) })
  transcript.reply(reply)
  if (title) transcript.title(title)
  return { path: transcript.path, records: transcript.lines.map((line) => JSON.parse(line)) }
}

function codex({ id, cwd, task, reply }: Story, timestamp: string) {
  const records = [
    ['session_meta', { id, cwd, timestamp }],
    ['event_msg', { type: 'user_message', message: task }],
    ['event_msg', { type: 'agent_message', message: reply }],
    [
      'response_item',
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply }] },
    ],
    ['event_msg', { type: 'task_complete' }],
  ].map(([type, payload]) => ({ timestamp, type, payload }))
  const day = timestamp.slice(0, 10).replaceAll('-', '/')
  return {
    path: `.codex/sessions/${day}/rollout-${timestamp.slice(0, 19).replaceAll(':', '-')}-${id}.jsonl`,
    records,
  }
}

function copilot({ id, cwd, task, reply }: Story, timestamp: string) {
  const records = [
    ['session.start', { sessionId: id, context: { cwd } }],
    ['user.message', { content: task }],
    ['assistant.message', { content: reply }],
  ].map(([type, data], index) => ({ type, data, id: `e${index}`, timestamp }))
  return { path: `.copilot/session-state/${id}/events.jsonl`, records }
}

function gemini({ id, cwd, task, reply }: Story, timestamp: string) {
  const records = [
    { sessionId: id, projectHash: id, startTime: timestamp, lastUpdated: timestamp },
    { id: 'm0', timestamp, type: 'user', content: task },
    { id: 'm1', timestamp, type: 'gemini', content: reply },
  ]
  const name = `session-${timestamp.slice(0, 16).replace(':', '-')}-${id.slice(0, 8)}.jsonl`
  return {
    path: `.gemini/tmp/${id}/chats/${name}`,
    records,
    beside: { [`.gemini/tmp/${id}/.project_root`]: cwd },
  }
}
