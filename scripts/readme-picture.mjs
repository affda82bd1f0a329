// npm run picture
// Photographs the gallery story for the README. The seed gives the same picture on every run.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright'
import { launchOptions } from './chromium.mjs'

const path = 'docs/presets.jpg'
const mostBytes = 300_000
const viewport = { width: 1680, height: 900 }
// The explosion repeats every 3 s, and its fireball is at its fullest at this moment.
const moment = 3.42

const folder = mkdtempSync(join(tmpdir(), 'presets-'))
let browser
try {
  const options = {
    at: moment,
    size: `${viewport.width}x${viewport.height}`,
    args: '{"seed":5}',
    out: folder,
  }
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`)
  const story = ['stories/presets/gallery.stories.tsx', 'Gallery']
  const png = execFileSync(process.execPath, ['scripts/screenshot/run.mjs', ...story, ...flags])

  // The browser is the JPEG encoder.
  browser = await chromium.launch(launchOptions())
  const page = await browser.newPage({ viewport })
  await page.goto(pathToFileURL(String(png).trim()).href)
  let quality = 92
  let jpeg
  do jpeg = await page.screenshot({ type: 'jpeg', quality: (quality -= 2) })
  while (jpeg.length > mostBytes)
  writeFileSync(path, jpeg)
  console.log(`${path}: ${Math.round(jpeg.length / 1000)} kB at quality ${quality}`)
} finally {
  await browser?.close()
  rmSync(folder, { recursive: true })
}
