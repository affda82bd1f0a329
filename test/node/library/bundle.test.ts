import { readFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import * as library from 'r3f-particle-kit/presets'
import { build, type Rolldown } from 'vite'
import { expect, test } from 'vitest'

/** The files of src that leave code in an app which imports `names` from `file`. */
async function bundled(file: string, names: string): Promise<string[]> {
  const code = `import { ${names} } from ${JSON.stringify(resolve(file))}\nconsole.log(${names})`
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? code : null),
      },
    ],
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: 'app', external: /^(@|three|react|zustand|valibot)/ },
    },
  })) as Rolldown.RolldownOutput
  const modules = output.flatMap((chunk) => (chunk.type === 'chunk' ? Object.entries(chunk.modules) : []))
  return modules.flatMap(([id, { renderedLength }]) =>
    renderedLength > 0 && id !== 'app' ? id.replace(`${resolve('src')}/`, '') : [],
  )
}

const camelCase = (file: string) =>
  basename(file, '.ts').replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())

function painters(value: unknown): unknown[] {
  if (typeof value === 'function') return [value]
  return typeof value === 'object' && value ? Object.values(value).flatMap(painters) : []
}

test.each(Object.entries(library))(
  '%s is bundled with its own paintings, and no other effect',
  async (name, effect) => {
    const files = await bundled('src/library/index.ts', name)
    expect(files.map(camelCase).filter((each) => each in library)).toEqual([name])
    const paintings = files.filter((file) => /: Painting = /.test(readFileSync(resolve('src', file), 'utf8')))
    expect(paintings).toHaveLength(new Set(painters(effect)).size)
    expect(files.filter((file) => !/^(library|math)\/|^sprites\/(fields|sheet)\.ts$/.test(file))).toEqual([])
  },
)

test('the main entry has none of them, and no PNG encoder', async () => {
  const files = await bundled('src/index.ts', 'Effect, Emitter, presets')
  expect(files).toContain('presets/fire.ts')
  expect(files.filter((file) => /^library\/|fast-png/.test(file))).toEqual([])
})
