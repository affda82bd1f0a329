// node bench/clouds/run.mjs [--size 160x90] [--frames 1] [--json] [--out DIR]
// Times the default clouds against the reference march and compares their pictures; --out saves those.
// Exits with 1 if, in any view, the default is under 5 times as fast or easy to tell apart.
import { mkdirSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { chromium } from 'playwright'
import { build } from 'vite'
import { launchOptions } from '../../scripts/chromium.mjs'

const leastRatio = 5
/** In levels of 255, on average. */
const largestDifference = 3

const { values } = parseArgs({
  options: {
    size: { type: 'string', default: '160x90' },
    frames: { type: 'string', default: '1' },
    json: { type: 'boolean' },
    out: { type: 'string' },
  },
})
const [width, height] = values.size.split('x').map(Number)
const frames = Number(values.frames)
if (![width, height, frames].every((value) => Number.isInteger(value) && value > 0)) {
  throw new Error('--size is WIDTHxHEIGHT and --frames a count, all whole numbers above 0')
}

const entry = fileURLToPath(new URL('page.js', import.meta.url))
const [{ output }] = await build({
  configFile: false,
  // The kit's own three, whatever copy the other benchmarks have installed nearer by.
  root: fileURLToPath(new URL('../..', import.meta.url)),
  resolve: { dedupe: ['three'] },
  logLevel: 'error',
  build: { write: false, lib: { entry, formats: ['iife'], name: 'clouds' } },
})

const browser = await chromium.launch(launchOptions())
let result
try {
  const page = await browser.newPage()
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
  await page.addScriptTag({ content: output[0].code })
  result = await page.evaluate((options) => window.measureClouds(options), { width, height, frames })
} finally {
  await browser.close()
}

if (values.out) {
  mkdirSync(values.out, { recursive: true })
  for (const { view, pictures } of result.rows) {
    for (const [side, url] of Object.entries(pictures)) {
      writeFileSync(`${values.out}/${view}-${side}.png`, url.split(',')[1], 'base64')
    }
  }
}

const rows = result.rows.map(({ pictures, ...row }) => row)
const passed = rows.every(({ ratio, difference }) => ratio >= leastRatio && difference <= largestDifference)
if (values.json) {
  console.log(JSON.stringify({ gpu: result.gpu, width, height, passed, rows }))
} else {
  console.log(`Clouds at ${width} × ${height} on ${result.gpu}\n`)
  console.log('| View | Default | Reference | Faster by | Mean difference, of 255 | PSNR |')
  console.log('| --- | --- | --- | --- | --- | --- |')
  for (const { view, defaultMs, referenceMs, ratio, difference, psnr } of rows) {
    const times = `${defaultMs.toFixed(1)} ms | ${referenceMs.toFixed(1)} ms | ${ratio.toFixed(1)}×`
    console.log(`| ${view} | ${times} | ${difference.toFixed(2)} | ${psnr.toFixed(1)} dB |`)
  }
  if (!passed)
    console.log(`\nMissed: ${leastRatio}× or more, at a difference of ${largestDifference} or less.`)
}
process.exitCode = passed ? 0 : 1
