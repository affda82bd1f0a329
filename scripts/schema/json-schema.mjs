// The JSON Schema of an effect file. Rules that join two values (min ≤ max, unique names) are parseEffect's alone.

const LARGEST = 1e9
const anyOf = (...schemas) => ({ anyOf: schemas })
const listOf = (items, minItems, maxItems) => ({ type: 'array', items, minItems, maxItems })
const tuple = (...items) => listOf(items, items.length, items.length)
const object = (properties, required) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})
const NULL = { type: 'null' }
const COLOR = { $ref: '#/definitions/color' }
const LISTED_COLOR = { $ref: '#/definitions/listedColor' }

function number({ min = -LARGEST, max = LARGEST, integer, endless } = {}) {
  const type = integer ? 'integer' : 'number'
  return { type: endless ? [type, 'null'] : type, minimum: min, maximum: max }
}
const oneOrTwo = (limits) => anyOf(number(limits), listOf(number(limits), 2, 2))
const triple = (part) => anyOf(listOf(part, 3, 3), object({ x: part, y: part, z: part }, ['x', 'y', 'z']))
const keys = (value) => listOf(tuple(number({ min: 0, max: 1 }), value), 1, 256)
const between = (end) => object({ between: listOf(end, 2, 2) }, ['between'])
const orBetween = (...forms) => anyOf(...forms, between(anyOf(...forms)), NULL)

/** By the `kind` of a leaf. */
const leaves = {
  number,
  index: (info) => anyOf(number(info), { enum: info.options }),
  range: oneOrTwo,
  pair: oneOrTwo,
  vector: (info) => (info.uniform ? anyOf(number(info), triple(number(info))) : triple(number(info))),
  rangeVector: (info) => triple(oneOrTwo(info)),
  curve: (info) => orBetween(listOf(number(info), 1, 256), keys(number(info))),
  curveVector: (info) => anyOf(listOf(anyOf(number(info), leaves.curve(info)), 3, 3), NULL),
  color: () => COLOR,
  palette: () => anyOf(COLOR, listOf(LISTED_COLOR, 1), between(COLOR)),
  gradient: () => orBetween(COLOR, listOf(LISTED_COLOR, 1, 256), keys(COLOR)),
  boolean: () => ({ type: 'boolean' }),
  choice: ({ options }) => ({ enum: options }),
  text: () => ({ type: 'string', minLength: 1 }),
  numbers: () => listOf(number()),
  vectors: () => anyOf(listOf(number()), listOf(triple(number()))),
  colors: () => anyOf(listOf(number()), listOf(LISTED_COLOR)),
  anchor: () => anyOf(triple(number()), leaves.follow()),
  follow: () => ({ enum: ['pointer', null] }),
  texture: ({ options }) => anyOf(leaves.text(), object({ sprite: { enum: options } }, ['sprite']), NULL),
  geometry: ({ options, max }) =>
    anyOf(
      object({ type: { enum: options }, detail: { type: 'integer', minimum: 1, maximum: max } }, ['type']),
      object({ url: leaves.text(), node: leaves.text() }, ['url']),
      NULL,
    ),
  live: () => NULL,
}

/** Uniforms are kept by identity, as live values are, but those of plain numbers can be written. */
const UNIFORMS = { type: 'object', additionalProperties: object({ value: {} }, ['value']) }

const isLive = ({ key, info, fallback }) => info?.kind === 'live' && fallback !== null && key !== 'uniforms'

function record(options, first = {}) {
  const written = options.filter((option) => !isLive(option))
  const properties = written.map((option) => [option.key, { description: option.doc, ...value(option) }])
  const required = written.filter(({ optional }) => !optional).map(({ key }) => key)
  return object({ ...first, ...Object.fromEntries(properties) }, [...Object.keys(first), ...required])
}

/** `if` and `then`, so that an editor reports the fault in the kind that was named and not one for every kind. */
function variant(all) {
  const kinds = all.filter(({ options }) => !options.some(isLive))
  return {
    type: 'object',
    required: ['type'],
    properties: { type: { enum: kinds.map(({ type }) => type) } },
    allOf: kinds.map(({ type, doc, options }) => ({
      if: { properties: { type: { const: type } }, required: ['type'] },
      then: record(options, { type: { const: type, description: doc } }),
    })),
  }
}

function value({ key, info, options, item, kinds, nullable }) {
  if (key === 'uniforms') return UNIFORMS
  if (info && !leaves[info.kind]) throw new Error(`${key}: add the kind "${info.kind}" to the JSON Schema`)
  const schema = info
    ? leaves[info.kind](info)
    : item
      ? listOf(value(item))
      : kinds
        ? variant(kinds)
        : record(options)
  if (nullable) return anyOf(schema, NULL)
  // Draft 7 ignores whatever stands beside a $ref, a description too.
  return schema.$ref ? { allOf: [schema] } : schema
}

export function jsonSchema({ config, layer }) {
  const name = {
    ...leaves.text(),
    description: 'Its address for sub-emitters, and the end of its tuning key.',
  }
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'r3f-particle-kit effect',
    ...object(
      {
        $schema: { type: 'string' },
        version: { const: 1, description: 'The version of the file format.' },
        base: {
          type: 'string',
          description: 'The folder against which its URLs resolve, itself relative to the file.',
        },
        images: {
          type: 'object',
          additionalProperties: leaves.text(),
          description: 'URLs by name, for which a layer writes "#name".',
        },
        layers: {
          ...listOf(record([...layer, ...config], { name }), 0, 64),
          description: 'Configs that play together.',
        },
      },
      ['version', 'layers'],
    ),
    definitions: {
      listedColor: anyOf(leaves.text(), listOf(number({ min: 0, max: 1000 }), 3, 3)),
      color: anyOf(LISTED_COLOR, number({ min: 0, max: 0xffffff, integer: true })),
    },
  }
  return `${JSON.stringify(schema)}\n`
}
