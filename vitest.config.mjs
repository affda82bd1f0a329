import { playwright } from '@vitest/browser-playwright'
import { defineConfig, mergeConfig } from 'vitest/config'
import { launchOptions, webGpuFlags } from './scripts/chromium.mjs'
import { hasMesa, mesaLaunchOptions } from './scripts/mesa.mjs'
import shared from './vite.config.mjs'

const inChromium = (name, options) => ({
  extends: true,
  test: {
    name,
    include: [`test/${name}/**/*.test.{ts,tsx}`],
    setupFiles: ['test/browser/support/setup.ts'],
    isolate: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 800, height: 600 },
      provider: playwright({ launchOptions: options }),
      instances: [{ browser: 'chromium' }],
    },
  },
})

export default mergeConfig(
  shared,
  defineConfig({
    test: {
      testTimeout: 120_000,
      hookTimeout: 120_000,
      projects: [
        { extends: true, test: { name: 'node', include: ['test/node/**/*.test.{ts,tsx}'] } },
        inChromium('browser', launchOptions()),
        inChromium('webgpu', launchOptions(webGpuFlags)),
        ...(hasMesa ? [inChromium('mesa', mesaLaunchOptions())] : []),
      ],
    },
  }),
)
