import { execSync } from 'node:child_process'
import { findChromium } from './chromium.mjs'
import { canInstall, install } from './debian.mjs'

if (!findChromium()) {
  console.log('No Chromium found, so one is being installed')
  if (canInstall) install(['chromium'])
  else execSync('npx playwright install chromium', { stdio: 'inherit' })
  if (!findChromium()) throw new Error('Chromium could not be installed. Set CHROMIUM_PATH to a browser.')
}
