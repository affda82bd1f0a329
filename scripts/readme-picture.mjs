// npm run picture
// Draws the README's picture. The seeds give the same one on every run.
import { writeFileSync } from 'node:fs'
import { withSheetPage } from './sheet/browser.mjs'

const path = 'docs/presets.jpg'
const mostBytes = 300_000

/** A camera at this height and distance, which looks at the height `aim`, over a floor at 0. */
const seen = (height, distance, aim, props) => ({
  eye: [0, height, distance],
  target: [0, aim, 0],
  floor: 0,
  props,
})

/** Each tile's preset, the second at which it is seen, and how it differs from its row of a contact sheet. */
const tiles = [
  ['campfire', 2, { ...seen(2, 5, 1.3), floor: -0.2 }],
  ['explosion', 0.27, { ...seen(3.4, 8.6, 1.1), seed: 3 }],
  ['portal', 2.7],
  ['lightning', 0.05, seen(2.4, 7.5, 2.3)],
  ['fireworks', 2.6, seen(3, 9, 3.6)],
  ['heal', 0.75, seen(2, 3.4, 0.9)],
  ['shield', 0.95, seen(1.8, 3.7, 0.5)],
  ['fireball', 1, seen(2, 4, 2, { position: [0.7, 1.4, 0], rotation: [0, 0, -2.3] })],
  ['waterSplash', 0.35, { ...seen(1.5, 2.8, 0.7), view: 'night' }],
  ['magic', 2.6],
  ['galaxy', 2, { ...seen(8, 5.8, 2.9, { position: [0, 3, 0], rotation: [0, 0, 0.35] }), view: 'night' }],
  ['rocketExhaust', 1.5, seen(2.6, 6, 2.6, { position: [1.5, 4.3, 0], rotation: [0, 0, 2.45] })],
  ['fallingLeaves', 1.5, { ...seen(1.4, 4.5, 2), view: 'day' }],
  ['fountain', 2.6, { ...seen(3.6, 13, 2.8), view: 'day' }],
  ['smoke', 2, { view: 'day' }],
  ['confetti', 2.7, { ...seen(1.6, 6.2, 1.9), view: 'day' }],
  ['fire', 2, { view: 'day' }],
  ['slash', 0.08, { ...seen(1.6, 4, 1.4, { position: [0, 1.1, 0] }), view: 'day' }],
].map(([name, at, rest]) => ({ name, at, view: 'night+bloom', seed: 1, ...rest }))

const jpeg = await withSheetPage(undefined, (page) =>
  page.evaluate((options) => window.poster(options), { tiles, columns: 6, size: [280, 300], mostBytes }),
)
const bytes = Buffer.from(jpeg.split(',')[1], 'base64')
writeFileSync(path, bytes)
console.log(`${path}: ${Math.round(bytes.length / 1000)} kB`)
