import { execSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))

/** Whether this process may install Debian's packages. */
export const canInstall = isDebian && process.getuid?.() === 0

/** Those that are not installed. Where there is no dpkg to ask, none. */
export const missing = (packages) =>
  packages.filter((name) => {
    const { error, stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name])
    return !error && !String(stdout).startsWith('installed')
  })

export function install(packages) {
  const command = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages.join(' ')}`
  console.log(`Running: ${command}`)
  execSync(command, { stdio: 'inherit' })
}

/** Installs what is missing or, without the right to, says what to install. */
export function provide(packages, purpose) {
  const wanted = missing(packages)
  if (wanted.length === 0) return
  if (canInstall) install(wanted)
  else console.warn(`${purpose} needs these packages, or your system's like them: ${wanted.join(' ')}`)
}
