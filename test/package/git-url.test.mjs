import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { createApp, expectFire } from './app.mjs'

test('the example draws when the kit is installed from a git URL', async (context) => {
  const scratch = mkdtempSync(join(tmpdir(), 'particle-kit-'))
  context.after(() => rmSync(scratch, { recursive: true, force: true }))
  const app = join(scratch, 'app')
  createApp(app, `git+${pathToFileURL(process.cwd())}`)
  await expectFire(app)
})
