// docs/props.md, from the schema and its JSDoc.
import { format, resolveConfig } from 'prettier'
import { describeInterface } from './describe.mjs'

const code = (text) => `\`${text}\``
const groups = { emission: 'Emission', birth: 'Birth', motion: 'Motion', look: 'Look' }
const names = {
  rangeVector: 'vector of ranges',
  curveVector: 'vector of curves',
  color: 'colour',
  text: 'string',
  numbers: 'list of numbers',
  vectors: 'list of vectors',
  colors: 'list of colours',
  follow: 'object, ref or `"pointer"`',
  anchor: 'vector, or something to follow',
  live: 'code only',
}

function limits({ min, max }) {
  const digits = { maximumFractionDigits: 6 }
  const write = (limit) =>
    limit && Math.abs(Math.log10(Math.abs(limit))) > 7
      ? limit.toExponential()
      : limit.toLocaleString('en', digits)
  if (min === undefined) return max === undefined ? '' : `, up to ${write(max)}`
  return max === undefined ? `, ${write(min)} or more` : `, ${write(min)} to ${write(max)}`
}

function typeOf({ key, describedAs = key, info, item, nullable }) {
  if (key === 'uniforms') return 'object'
  if (!info) {
    const anchor = `#${describedAs.toLowerCase()}`
    return `[${item ? 'list' : 'object'}](${anchor})${nullable ? ' or `null`' : ''}`
  }
  if (info.kind === 'choice') return info.options.map((option) => code(JSON.stringify(option))).join(', ')
  if (info.kind === 'index')
    return ['whole number', ...info.options.map((word) => code(`"${word}"`))].join(' or ')
  const name = names[info.kind] ?? info.kind
  return (info.integer ? `whole ${name}` : name) + (info.kind.startsWith('curve') ? '' : limits(info))
}

function table(rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [['Name', 'Type', 'Meaning'], ['-', '-', '-'], ...rows].map(line).join('\n')
}

const optionTable = (options) =>
  table(options.map((one) => [code(one.key), typeOf(one), one.doc + (one.optional ? '' : ' Required.')]))

/** Birth values that a sub-emitter or `emit` may override are named, not described again. */
function nested(options) {
  const births = options.filter(({ group }) => group === 'birth').map(({ key }) => code(key))
  const own = options.filter(({ group }) => group !== 'birth')
  return [
    own.length > 0 ? optionTable(own) : '',
    births.length > 0
      ? `It also takes any [birth value](#birth), in place of the field's: ${births.join(', ')}.`
      : '',
  ]
}

function section(option) {
  const { kinds, options } = option.item ?? option
  const heading = `## ${option.key}`
  if (options) return [heading, ...nested(options), ...options.filter((one) => one.options).flatMap(section)]
  if (!kinds) return []
  return [
    heading,
    ...kinds.flatMap((kind) => [`### \`{ type: '${kind.type}' }\``, kind.doc, ...nested(kind.options)]),
  ]
}

const interfaces = {
  'Every component': [
    ['components/props.ts', 'CommonProps'],
    ['components/props.ts', 'EventProps'],
    ['simulation/events/particle-event.ts', 'Listeners'],
  ],
  Emitter: [
    ['presets/all.ts', 'PresetProp'],
    ['components/props.ts', 'FollowProp'],
    ['components/emitter.tsx', 'EmitterProps'],
  ],
  ParticleField: [
    ['presets/all.ts', 'PresetProp'],
    ['components/particle-field.tsx', 'ParticleFieldProps'],
  ],
  Effect: [
    ['components/props.ts', 'FollowProp'],
    ['components/effect.tsx', 'EffectProps'],
  ],
  ParticlePanel: [['panel/panel.tsx', 'ParticlePanelProps']],
  'Methods of a ref': [['playback/handle.ts', 'ParticleHandle']],
  'Options of spawn': [['simulation/plays/options.ts', 'SpawnOptions']],
}

/** What is not config: the members of the components' own interfaces, by heading. */
export function componentProps() {
  return Object.entries(interfaces).map(([heading, sources]) => [
    heading,
    sources.flatMap((source) => describeInterface(...source)).filter(({ key }) => key !== 'ref'),
  ])
}

const introduction = `<!-- Written by \`npm run generate\` from the JSDoc in src. -->

# Props

\`<Emitter>\`, \`<ParticleField>\` and \`<Effect>\` take one flat config, as do presets, [effect files](effect-files.md),
[\`tune\`](tuning.md) and \`createSimulation\`. Later wins: defaults, \`preset\`, field props, emitter props, \`tune\`.
Units are seconds, world units and radians, and y is up. The components take an \`Object3D\`'s props too.

| Type | Written as |
| - | - |
| range | \`n\`, or \`[min, max]\` to draw from |
| pair | \`[a, b]\`, or \`n\` for both |
| vector | \`[x, y, z]\` or a \`Vector3\` |
| curve | Evenly spaced values (\`[0, 1, 0]\`), \`[t, value]\` keys with t from 0 to 1, or \`null\` for none |
| colour | A CSS string or hex number in sRGB, a \`Color\`, or linear \`[r, g, b]\` (above 1 for bloom) |
| palette | A colour or a list of them. In a list, write hex colours as strings |
| gradient | Evenly spaced colours, \`[t, colour]\` keys, or \`null\` for none |
| \`{ between: [a, b] }\` | In place of a curve, a gradient or a palette: each particle has its own fixed blend of the two |
| code only | A function or a three object, which an effect file cannot hold |`

export async function propsPage({ config, layer, emit }, path) {
  const sprites = config
    .find(({ key }) => key === 'texture')
    .info.options.map(code)
    .join(', ')
  const members = (rows) => table(rows.map(({ key, type, doc }) => [code(key), code(type), doc]))
  const blocks = [
    `${introduction}\n| texture | A \`Texture\`, a URL, \`null\`, [\`{ paint, size }\`](look.md#sprites), or \`{ sprite }\` with one of ${sprites} |`,
    ...Object.entries(groups).flatMap(([group, heading]) => [
      `## ${heading}`,
      optionTable(config.filter((option) => option.group === group)),
    ]),
    ...componentProps().flatMap(([heading, rows]) => [`## ${heading}`, members(rows)]),
    '## Keys of a layer',
    ...nested(layer),
    '## Overrides of emit',
    ...nested(emit),
    ...config.flatMap(section),
  ]
  return format(blocks.join('\n\n'), { ...(await resolveConfig(path)), filepath: path })
}
