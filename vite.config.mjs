// Shared by Storybook, the tests and the screenshot script: they import the kit by its public name.
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

const source = fileURLToPath(new URL('src', import.meta.url))

export default defineConfig({
  // Runs side by side need a cache each.
  cacheDir: process.env.VITE_CACHE_DIR,
  resolve: {
    alias: [
      { find: /^r3f-particle-kit$/, replacement: `${source}/index.ts` },
      { find: /^r3f-particle-kit\/core$/, replacement: `${source}/core.ts` },
      { find: /^r3f-particle-kit\/presets$/, replacement: `${source}/library/index.ts` },
      { find: /^r3f-particle-kit\/([a-z-]+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  // A dependency that Vite discovers late reloads the page in the middle of a test.
  optimizeDeps: {
    entries: ['src/**/*.{ts,tsx}', 'stories/**/*.tsx', 'test/{browser,mesa,webgpu}/**/*.{ts,tsx}'],
    include: [
      'react/jsx-runtime',
      'react/jsx-dev-runtime',
      'react-dom/client',
      '@storybook/react-vite',
      'storybook/preview-api',
      'leva/plugin',
    ],
  },
})
