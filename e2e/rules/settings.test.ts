// Settings as people type them in a patch file. The rules row stands for all, since they share one reader.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { hosts } from '../support/hosts.ts'
import { scratch, writeFiles } from '../support/scratch.ts'
import { sharedServer } from '../support/suite.ts'

const patch = [
  {
    id: 'tack-rules',
    config: { paths: '~/.claude', dialects: ['Claude'], maxBytes: '4096', skillDirs: null, scanSubdirs: 2 },
  },
  { id: 'tack-lens', config: { compressionMode: 'Aggressive', auto_compress_threshold: 10 } },
  { id: 'tack-format', config: { reportChanges: 'no', custom: { files: '*.txt', command: 'tidy {file}' } } },
]

for (const host of hosts) {
  describe(host.name, () => {
    const server = sharedServer(host, { patch })

    test('a setting with one reading applies, and an unknown key is named', async () => {
      writeFiles(server.dsh.home, { '.claude/CLAUDE.md': 'RULE-mine' })
      const session = await server.session(scratch({ '.cursorrules': 'RULE-cursor' }))
      assert.deepEqual((await session.run()).last.text.match(/RULE-\w+/g), ['RULE-mine'])
      const status = await session.command('/tack')
      assert.match(status, /compressionMode: aggressive\n.*\n- autoCompressThreshold: 10\n/)
      assert.match(status, /tidy \{file\}/)
      assert.match(status, /1 warning[\s\S]*scanSubdirs.*no such setting/)
    })
  })
}
