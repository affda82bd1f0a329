import { Ajv } from 'ajv'
import { readFileSync } from 'node:fs'
import { presets } from 'r3f-particle-kit'
import { parseEffect, serializeEffect } from 'r3f-particle-kit/core'
import { describe, expect, test } from 'vitest'
import { describeSchema } from '../../../scripts/schema/describe.mjs'
import { jsonSchema } from '../../../scripts/schema/json-schema.mjs'
import { optionDocsModule } from '../../../scripts/schema/option-docs.mjs'
import { componentProps, propsPage } from '../../../scripts/schema/props-page.mjs'

interface Option {
  key: string
  doc: string
  info?: { kind: string }
  options?: Option[]
  item?: Option
  kinds?: { type: string; doc: string; options: Option[] }[]
}
type Data = Record<string, unknown>

const described = await describeSchema()
const fixture = JSON.parse(readFileSync('test/fixtures/effects/version-1.json', 'utf8'))

/** Each option and kind at any depth, with its path and what `objects` give it. */
function* walk(
  options: Option[],
  at = '',
  objects: Data[] = [],
): Generator<Partial<Option> & { path: string; used: boolean }> {
  for (const option of options) {
    const path = at + option.key
    const values = objects.flatMap((object) => (option.key in object ? [object[option.key]] : []))
    yield { ...option, path, used: values.length > 0 }
    const inner = values.flat().filter(Boolean) as Data[]
    const { options: members = [], kinds = [] } = option.item ?? option
    yield* walk(members, `${path}.`, inner)
    for (const { type, doc, options: own } of kinds) {
      const given = inner.filter((object) => object.type === type)
      yield { path: `${path}.${type}`, doc, used: given.length > 0 }
      yield* walk(own, `${path}.${type}.`, given)
    }
  }
}

function attempt<Result>(action: () => Result): Result | Error {
  try {
    return action()
  } catch (error) {
    return error as Error
  }
}

describe('the JSON Schema', () => {
  const schema = JSON.parse(jsonSchema(described))
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema)
  const faults = (file: unknown) => (validate(file) ? [] : validate.errors)

  test.each(Object.entries(presets))('accepts %s', (name, preset) => {
    const effect = 'layers' in preset ? preset : { version: 1 as const, layers: [{ name, ...preset }] }
    expect(faults(JSON.parse(serializeEffect(effect)))).toEqual([])
  })

  test('accepts the version-1 file', () => {
    expect(faults(fixture)).toEqual([])
  })

  const layers = [
    { rat: 5 },
    { rate: '5' },
    { rate: null },
    { name: '' },
    { count: 1.5 },
    { opacity: [0, 2] },
    { size: [1, 2, 3] },
    { blending: 'overlay' },
    { color: [0xff0000, 0x00ff00] },
    { sizeOverLife: [[2, 1]] },
    { texture: { sprite: 'unicorn' } },
    { bursts: [{ time: 1 }] },
    { forces: [{ type: 'gravty' }] },
    { forces: [{ type: 'drag', strength: 1 }] },
    { forces: [{ type: 'custom' }] },
    { shape: { type: 'mesh' } },
    { trail: { segments: 0 } },
  ]
  test.each([
    ...layers.map((layer) => ({ version: 1, layers: [{ name: 'a', ...layer }] })),
    { version: 2, layers: [] },
    { version: 1 },
    { version: 1, layers: [{}] },
    { version: 1, layers: [], extra: 1 },
  ])('refuses %j, as parseEffect does', (file) => {
    expect(validate(file)).toBe(false)
    expect(() => parseEffect(JSON.stringify(file))).toThrow()
  })

  test('describes options to an editor', () => {
    expect(schema.properties.layers.items.properties.rate.description).toMatch(/^Births a second/)
  })
})

test('docs/props.md is what `npm run generate` writes', async () => {
  expect(readFileSync('docs/props.md', 'utf8')).toBe(await propsPage(described, 'docs/props.md'))
})

test('the panel’s tooltips are what `npm run generate` writes', () => {
  expect(readFileSync('src/panel/controls/docs.generated.ts', 'utf8')).toBe(optionDocsModule(described))
})

test('every option, kind and component prop has JSDoc', () => {
  const members = componentProps().flatMap(([, rows]: [string, Option[]]) => rows)
  const all = [...walk([...described.config, ...described.emit, ...members])]
  expect(all.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['forces.vortex.axis', 'trail.width', 'src']),
  )
  expect(all.filter(({ doc }) => !doc).map(({ path }) => path)).toEqual([])
})

test("every key that a file can have is in the version-1 file or in a feature's examples, and comes back from a file", () => {
  const examples = Object.values(
    import.meta.glob('../../../src/features/**/examples.ts', { eager: true, import: 'examples' }),
  ).flat()
  const saved = examples.flatMap((example) => {
    const effect = { version: 1 as const, layers: [{ name: 'a', ...(example as object) }] }
    const text = attempt(() => serializeEffect(effect))
    if (text instanceof Error) expect(text.message).toContain('cannot be written to a file')
    else expect(parseEffect(text)).toEqual(effect)
    return text instanceof Error ? [] : effect.layers
  })
  const codeOnly = /^(forces\.custom|colliders\.mesh|shape\.mesh|material)\b/
  const sameAsShape = /^(subEmitters\.shape|morph\.to)\./
  const unused = [...walk(described.config, '', [...fixture.layers, ...saved])]
    .filter(({ used }) => !used)
    .map(({ path }) => path)
  expect(unused.filter((path) => !codeOnly.test(path) && !sameAsShape.test(path))).toEqual([])
})
