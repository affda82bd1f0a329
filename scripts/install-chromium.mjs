import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { findChromium } from './chromium.mjs'

if (!findChromium()) {
  const debian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  const command =
    debian && process.getuid?.() === 0
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'
      : 'npx playwright install chromium'
  console.log(`No Chromium found; running: ${command}`)
  execSync(command, { stdio: 'inherit' })
  if (!findChromium()) throw new Error('Chromium could not be installed. Set CHROMIUM_PATH to a browser.')
}
