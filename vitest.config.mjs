import { playwright } from '@vitest/browser-playwright'
import { defineConfig, mergeConfig } from 'vitest/config'
import { launchOptions, webGpuFlags } from './scripts/chromium.mjs'
import { hasMesa, mesaLaunchOptions } from './scripts/mesa.mjs'
import shared from './vite.config.mjs'

// These compile a shader for each of many cases, which takes minutes in software. `--mode quick` leaves them out.
const sweeps = [
  'test/browser/stories.test.tsx',
  'test/browser/authoring/{every-option,playground,whole-trip}.test.tsx',
  'test/browser/components/abuse.test.tsx',
  'test/browser/look/{in-a-scene,trails,trim}.test.tsx',
  'test/browser/presets/*.test.tsx',
  'test/browser/weather/volumetric-clouds.test.tsx',
  'test/webgpu/!(agreement|limits|three-internals|twins).test.tsx',
]

const inChromium = (name, options, mode) => ({
  extends: true,
  test: {
    name,
    include: [`test/${name}/**/*.test.{ts,tsx}`],
    exclude: mode === 'quick' ? sweeps : [],
    setupFiles: ['test/browser/support/setup.ts'],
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

export default defineConfig(({ mode }) =>
  mergeConfig(shared, {
    test: {
      testTimeout: 120_000,
      hookTimeout: 120_000,
      projects: [
        { extends: true, test: { name: 'node', include: ['test/node/**/*.test.{ts,tsx}'] } },
        inChromium('browser', launchOptions(), mode),
        inChromium('webgpu', launchOptions(webGpuFlags), mode),
        ...(hasMesa ? [inChromium('mesa', mesaLaunchOptions(), mode)] : []),
      ],
    },
  }),
)
