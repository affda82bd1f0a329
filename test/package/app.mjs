// Scratch apps outside the checkout, installed and built as a new user's would be.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { launchOptions } from '../../scripts/chromium.mjs'
import { docExamples } from '../../scripts/doc-examples.mjs'

export const manifest = JSON.parse(readFileSync('package.json', 'utf8'))

/** The settings that `npm run` passes down would point a nested npm at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^npm_(config_(local_)?prefix|package_|lifecycle_)/.test(key),
  ),
)

export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      shell: process.platform === 'win32',
    })
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')} failed:\n${error.stdout}${error.stderr}`, { cause: error })
  }
}

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text))
  }
}

export const install = (folder, ...specs) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs)

/** The versions that the project itself is tested with. */
export const tested = (...names) =>
  names.map(
    (name) => `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`,
  )

/** A Vite app that shows the README's first example. It has none of the optional peers. */
export function createApp(folder, kit) {
  write(folder, {
    'package.json': { private: true, type: 'module' },
    'index.html':
      '<link rel="icon" href="data:,"><body style="margin:0"><div id="root"></div><script type="module" src="/main.tsx"></script>',
    'main.tsx': `import { createRoot } from 'react-dom/client'\nimport App from './App'\ncreateRoot(document.getElementById('root')!).render(<App />)`,
    'App.tsx': docExamples()[0].code,
    'tsconfig.json': { compilerOptions: { jsx: 'react-jsx' } },
  })
  install(folder, kit, ...tested('react', 'react-dom', 'three', '@react-three/fiber', 'vite'))
}

/** Builds the app and waits for flame-coloured pixels in Chromium. */
export async function expectFire(folder) {
  run(folder, 'npx', 'vite', 'build')
  const server = await preview({ root: folder, configFile: false, logLevel: 'error' })
  const browser = await chromium.launch(launchOptions())
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 240 } })
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto(server.resolvedUrls.local[0])
    let warm = 0
    for (let look = 0; look < 60 && warm < 200 && errors.length === 0; look++) {
      await page.waitForTimeout(250)
      warm = await page.evaluate(countWarmPixels, (await page.screenshot()).toString('base64'))
    }
    assert.deepEqual(errors, [])
    assert.ok(warm >= 200, `only ${warm} pixels have the colour of fire`)
  } finally {
    await browser.close()
    await server.close()
  }
}

async function countWarmPixels(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')
  pen.drawImage(image, 0, 0)
  const { data } = pen.getImageData(0, 0, image.width, image.height)
  return data.filter((red, i) => i % 4 === 0 && red > 120 && red > data[i + 2] + 40).length
}
