import { resolve } from 'node:path'
import { chromium } from 'playwright'
import { createServer } from 'vite'
import config from '../../vite.config.mjs'
import { launchOptions, onHardware } from '../chromium.mjs'
import { hasMesa, mesaLaunchOptions } from '../mesa.mjs'

/** Mesa draws several times faster than SwiftShader, where it is installed. */
async function launch() {
  if (hasMesa && !onHardware) {
    const browser = await chromium.launch(mesaLaunchOptions())
    const page = await browser.newPage()
    if (await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2'))) return page
    await browser.close()
  }
  return (await chromium.launch(launchOptions())).newPage()
}

/** Serves page.jsx, and calls `use` with its browser page and the URL of `module`, if one is given. */
export async function withSheetPage(module, use) {
  const file = module && resolve(module)
  const server = await createServer({
    ...config,
    configFile: false,
    logLevel: 'error',
    cacheDir: 'node_modules/.vite-sheet',
    optimizeDeps: { entries: ['scripts/sheet/index.html'], include: ['react/jsx-dev-runtime'] },
    server: { hmr: false, watch: null, fs: { allow: file ? ['.', file] : ['.'] } },
  })
  let page
  try {
    await server.listen()
    page = await launch()
    // A scene that throws never mounts, and would be waited for without end.
    const thrown = new Promise((_, reject) => page.on('pageerror', reject))
    page.on('console', (message) => {
      const noise = /THREE\.Clock|GPU stall/.test(message.text())
      if (['error', 'warning'].includes(message.type()) && !noise) console.error(message.text())
    })
    const loaded = page.goto(`${server.resolvedUrls.local[0]}scripts/sheet/index.html`, { timeout: 180_000 })
    return await Promise.race([thrown, loaded.then(() => use(page, file && `/@fs/${file}`))])
  } finally {
    await page?.context().browser().close()
    await server.close()
  }
}
