import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright'
import { build, mergeConfig } from 'vite'
import { launchOptions, onHardware } from '../scripts/chromium.mjs'
import { hasMesa, mesaLaunchOptions } from '../scripts/mesa.mjs'
import shared from '../vite.config.mjs'

const source = fileURLToPath(new URL('../src/', import.meta.url)).replaceAll('\\', '/')

/** A production build, with names kept and the kit in a file of its own so that a profile can tell it apart. */
async function buildPage() {
  const groups = [
    { name: 'libraries', test: /node_modules\/(three|react|scheduler|@react-three\/fiber)\//, priority: 1 },
    { name: 'particle-kit', test: (id) => id.startsWith(source) },
  ]
  const { output } = await build(
    mergeConfig(shared, {
      configFile: false,
      logLevel: 'error',
      root: fileURLToPath(new URL('..', import.meta.url)),
      // The peers must run on the same three as the kit.
      resolve: { dedupe: ['three'] },
      build: {
        write: false,
        minify: false,
        rolldownOptions: {
          input: fileURLToPath(new URL('index.html', import.meta.url)),
          output: { codeSplitting: { groups } },
        },
      },
    }),
  )
  return new Map(output.map((file) => [`/${file.fileName}`, file.code ?? file.source]))
}

/** For a page whose draw calls really run: a GPU, or else Mesa's llvmpipe. `cold` keeps no shaders from earlier runs. */
function launchRasteriser(cold) {
  if (onHardware || !hasMesa) return chromium.launch(launchOptions())
  const options = mesaLaunchOptions()
  return chromium.launch({ ...options, env: { ...options.env, MESA_SHADER_CACHE_DISABLE: String(cold) } })
}

/** Builds the page, serves it cross-origin isolated for the fine timer, and starts Chromium. */
export async function createRig() {
  const files = await buildPage()
  const server = createServer(({ url }, response) => {
    response.writeHead(files.has(url) ? 200 : 404, {
      'Content-Type': url.endsWith('.html') ? 'text/html' : 'text/javascript',
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    })
    response.end(files.get(url))
  })
  const browser = await chromium.launch(launchOptions())
  const rasterisers = []
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))

  return {
    version: browser.version(),
    /** A fresh page, so that no library warms or spoils the compiler's work for another. A `rasterised` one has a browser to itself. */
    async open({ withoutSimd = false, rasterised = false, cold = false } = {}) {
      const own = rasterised ? await launchRasteriser(cold) : undefined
      if (own) rasterisers.push(own)
      const page = await (own ?? browser).newPage()
      page.on('pageerror', (error) => console.error(error))
      page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
      if (withoutSimd) await page.addInitScript(() => delete window.WebAssembly)
      await page.goto(`http://127.0.0.1:${server.address().port}/bench/index.html`)
      return {
        call: (name, argument) => page.evaluate(([key, value]) => window.bench[key](value), [name, argument]),
        devtools: await page.context().newCDPSession(page),
        close: () => (own ?? page).close(),
      }
    },
    async close() {
      for (const each of [browser, ...rasterisers]) await each.close()
      server.close()
    },
  }
}
