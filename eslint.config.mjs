import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

// Folders of src, lowest layer first. Each may import from its own layer and those below.
const layers = [
  { folders: ['math', 'values'] },
  { folders: ['config'] },
  // The simulation's own laws have their twins beside them, written with the helpers of these two.
  { folders: ['simulation', 'simd', 'tsl'] },
  { folders: ['render'] },
  { folders: ['features', 'sprites', 'presets', 'effects'] },
  { folders: ['playback', 'import', 'library'], apart: true },
  { folders: ['store', 'components'], react: true },
  { folders: ['editor'], react: true },
  {
    folders: ['slim', 'panel', 'gizmos', 'clonk', 'weather', 'webgpu', 'mesh-collider'],
    react: true,
    apart: true,
  },
  { folders: ['cli'] },
]

// Heavy libraries, and the only folders that may pull them in.
const confined = [
  { regex: '^three/(webgpu|tsl)$|/tsl/|[/.]tsl\\.js$', to: ['webgpu', 'tsl'] },
  { regex: '^leva', to: ['panel'] },
  { regex: '^@react-three/drei', to: ['gizmos'] },
  { regex: '^three-mesh-bvh', to: ['mesh-collider'] },
  { regex: '^(js-yaml|modern-tar|jpeg-js)', to: ['import'] },
  { regex: '^fast-png', to: ['import', 'effects'] },
  { regex: '^(\\.\\./)+library/', to: ['editor'] },
  { regex: '^(\\.\\./)+import/', to: ['editor', 'cli'] },
  { regex: '^node:', to: ['cli'] },
]

const layerRules = layers.flatMap(({ folders, react, apart }, level) =>
  folders.map((folder) => {
    const above = layers.slice(apart ? level : level + 1).flatMap((layer) => layer.folders)
    const forbidden = [...above.filter((other) => other !== folder), 'index.js', 'core.js']
    const patterns = [
      { regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`, message: 'Imports point down the layers only.' },
      ...confined
        .filter(({ to }) => !to.includes(folder))
        .map(({ regex, to }) => ({ regex, message: `Only src/${to.join(' and src/')} may import this.` })),
      ...(react ? [] : [{ regex: '^(react|@react-three/|zustand)', message: 'This layer knows no React.' }]),
    ]
    // Only the WebGPU entry imports a TSL twin, and only tests import examples.
    const ignores = ['**/{,*.}tsl.ts', '**/examples.ts']
    return {
      files: [`src/${folder}/**`],
      ignores,
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    }
  }),
)

export default defineConfig(
  { ignores: ['**/dist', '**/node_modules', 'storybook-static'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.{mjs,js,jsx}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['**/*.{ts,tsx,jsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
)
