import { findProgram } from '../find-program.mjs'
import { canInstall, provide } from '../debian.mjs'
import { mesaPackages } from '../mesa.mjs'

/** The browser named by FIREFOX_PATH, else one on PATH or in its usual place. */
export const findFirefox = () =>
  findProgram(
    'FIREFOX_PATH',
    ['firefox-esr', 'firefox'],
    ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:/Program Files/Mozilla Firefox/firefox.exe'],
  )

export function provideFirefox() {
  const browser = findFirefox() ? [] : ['firefox-esr']
  if (canInstall) provide([...browser, 'xvfb', 'xauth', 'libpci3', ...mesaPackages])
  if (!findFirefox()) throw new Error('No Firefox found. Install it, or set FIREFOX_PATH.')
}
