// All that is made from the list of features. Paths are from the project's root.
import { existsSync, readFileSync } from 'node:fs'
import { runnerImport } from 'vite'
import { wasmModule } from './wasm.mjs'

const NOTICE = '// Written by `npm run generate`.\n'

/** The name and the folder of each feature in the lists. */
export function listedFeatures() {
  const lists = ['base', 'index'].map((name) => readFileSync(`src/features/${name}.ts`, 'utf8')).join('')
  return [...lists.matchAll(/^export \{ (\w+) \} from '\.\/(.*)\/index\.js'/gm)].map(([, name, folder]) => ({
    name,
    folder: `src/features/${folder}`,
  }))
}

const having = (file) => listedFeatures().filter(({ folder }) => existsSync(`${folder}/${file}`))

/** Apart from the list, so that only the WebGPU entry bundles three's node system. */
function twinsModule() {
  const twins = having('tsl.ts')
  const imports = twins.map(({ name, folder }) => `import * as ${name} from '..${folder.slice(3)}/tsl.js'\n`)
  return `${imports.join('')}\nexport const twins = {\n${twins.map(({ name }) => `  ${name},\n`).join('')}}\n`
}

/** So that a slim build can name the import that a config needs, without bundling it. */
async function importNamesModule() {
  const { fullKit } = (await runnerImport('./src/features/full-kit.ts', { configFile: false })).module
  const base = (await runnerImport('./src/features/base.ts', { configFile: false })).module
  const names = { option: {}, force: {}, shape: {}, collider: {}, sprite: {}, preset: {} }
  for (const feature of fullKit.features.filter(({ name }) => !(name in base))) {
    const add = (of, word) => (names[of][word] = word === feature.name ? '' : feature.name)
    for (const entries of [...Object.values(feature.options ?? {}), feature.nestedOptions?.({}) ?? {}])
      for (const key of Object.keys(entries)) add('option', key)
    for (const of of ['force', 'shape', 'collider'])
      if (feature[of]) add(of, feature[of].schema.entries.type.literal)
    for (const of of ['sprite', 'preset']) if (feature[of]) add(of, feature.name)
  }
  return `/** The export that each word of a config needs. It is left empty where it is the word itself. */
export const importNames: Record<string, Record<string, string>> = ${JSON.stringify(names, null, 2)}\n`
}

/** Gives the path and the text of each generated file. Write each before asking for the next, which may import it. */
export async function* generatedFiles() {
  yield ['src/simd/wasm.generated.ts', NOTICE + (await wasmModule('src/simd/assembly/kernel.ts'))]
  for (const { folder } of having('simd.ts'))
    yield [`${folder}/wasm.generated.ts`, NOTICE + (await wasmModule(`${folder}/simd.ts`))]
  yield ['src/webgpu/twins.generated.ts', NOTICE + twinsModule()]
  yield ['src/slim/import-names.generated.ts', NOTICE + (await importNamesModule())]
}
