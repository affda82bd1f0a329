// Installs a folder's dependencies unless they already match its lockfile, so that `npm start` and
// `npm test` are all that a fresh clone needs.
import { execSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'

const folder = resolve(process.argv[2] ?? '.')
const modified = (file) => statSync(resolve(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: 'inherit' })
}
