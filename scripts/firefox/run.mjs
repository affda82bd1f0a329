// npm run test:firefox [-- stories/x.stories.tsx…]
// Plays each story in Firefox, and fails if one draws no particles or logs an error.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { launch } from 'puppeteer-core'
import { createServer } from 'vite'
import { findFirefox, provideFirefox } from './firefox.mjs'

provideFirefox()
// Headless, Firefox on Linux has no WebGL, so where there is no display it gets a virtual one.
if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  const { error, status } = spawnSync('xvfb-run', ['-a', ...process.argv], { stdio: 'inherit' })
  if (error) throw new Error('Firefox needs a display: install xvfb and xauth, or set DISPLAY')
  process.exit(status ?? 1)
}

const named = process.argv.slice(2)
const all = readdirSync('stories', { recursive: true })
  .map((path) => join('stories', path).replaceAll(sep, '/'))
  .filter((path) => path.endsWith('.stories.tsx') && !path.startsWith('stories/webgpu/'))

const server = await createServer({ logLevel: 'error', server: { hmr: false, watch: null } })
await server.listen()
let browser
try {
  browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    defaultViewport: { width: 320, height: 200 },
    timeout: 180_000,
  })
  const page = await browser.newPage()
  const errors = []
  page.setDefaultTimeout(180_000)
  page.on('pageerror', (error) => errors.push(String(error)))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.goto(`${server.resolvedUrls.local[0]}scripts/screenshot/index.html`)
  await page.waitForFunction(() => window.stories)
  console.log(await browser.version())

  for (const file of named.length > 0 ? named : all.sort()) {
    for (const name of await page.evaluate((path) => window.stories.list(path), file)) {
      let drawn = 0
      try {
        await page.evaluate((...story) => window.stories.show(...story), file, name, {})
        // An effect that comes in bursts may be between two of them.
        for (let look = 0; look < 4 && drawn <= 20; look++)
          drawn = await page.evaluate(() => window.stories.countPixels())
      } catch (error) {
        errors.push(String(error))
      }
      const passed = drawn > 20 && errors.length === 0
      console.log(
        [`${passed ? 'ok  ' : 'FAIL'} ${file} ${name}: ${drawn} pixels`, ...errors.splice(0)].join('\n'),
      )
      if (!passed) process.exitCode = 1
    }
  }
} finally {
  await browser?.close()
  await server.close()
}
