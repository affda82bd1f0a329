// npm run picture
// Draws the README's picture. The seeds give the same one on every run.
import { writeFileSync } from 'node:fs'
import { withSheetPage } from './sheet/browser.mjs'

const path = 'docs/presets.jpg'
const mostBytes = 300_000

/** Each tile's preset, the second at which it is seen, its view and its seed. */
const tiles = [
  ['campfire', 2.7],
].map(([name, at, view = 'night+bloom', seed = 1]) => ({ name, at, view, seed }))

const jpeg = await withSheetPage(undefined, (page) =>
  page.evaluate((options) => window.poster(options), { tiles, columns: 6, size: [280, 300], mostBytes }),
)
const bytes = Buffer.from(jpeg.split(',')[1], 'base64')
writeFileSync(path, bytes)
console.log(`${path}: ${Math.round(bytes.length / 1000)} kB`)
