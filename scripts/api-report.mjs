// Writes docs/api.txt, the public types of every entry, so that a change of API shows in review.
// With --check it fails if the file is out of date. It reads dist, so build first.
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import ts from 'typescript'

const REPORT = 'docs/api.txt'
const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
const entries = Object.entries(manifest.exports).filter(([, target]) => target.types)
const program = ts.createProgram(
  entries.map(([, { types }]) => types),
  {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2022,
    types: [],
  },
)
const checker = program.getTypeChecker()
const dist = resolve('dist').replaceAll('\\', '/')
const isOurs = (symbol) =>
  !!symbol?.declarations?.some((node) =>
    resolve(node.getSourceFile().fileName).replaceAll('\\', '/').startsWith(dist),
  )
const target = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
// The config comes first, as most other types are made from it.
const rank = ({ name }) => (name === 'ParticleConfig' ? '' : name)
const exportsOf = (file) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
const exportedTypes = new Map(
  entries
    .flatMap(([, { types }]) => exportsOf(types).map(target))
    .filter((symbol) => symbol.flags & ts.SymbolFlags.Type)
    .map((symbol) => [checker.getDeclaredTypeOfSymbol(symbol), symbol.name]),
)

/** Where each member was first written out, so that what many types share is listed once. */
const listed = new Map()
let current

function members(type, indent, owner) {
  const lines = []
  const shared = new Set()
  for (const property of checker.getPropertiesOfType(type).filter(isOurs)) {
    const [declaration] = property.declarations
    if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier) continue
    if (owner && listed.has(declaration)) {
      shared.add(listed.get(declaration))
      continue
    }
    if (owner) listed.set(declaration, (current = owner))
    const optional = property.flags & ts.SymbolFlags.Optional ? '?' : ''
    const text = describe(checker.getTypeOfSymbol(property), `${indent}  `, optional)
    const long = text.includes('\n') && text.replace(/\s/g, '')
    lines.push(`${property.name}${optional}: ${listed.has(long) ? `as in ${listed.get(long)}` : text}`)
    if (long && !listed.has(long)) listed.set(long, `${current}, ${property.name}`)
  }
  const all = [...[...shared].map((name) => `…as in ${name}`), ...lines]
  if (all.join().length < 80) return `{ ${all.join('; ')} }`
  return `{\n${all.map((line) => `${indent}  ${line}\n`).join('')}${indent}}`
}

/** Exported and foreign types go by name; the kit's other types are spelt out, since their names are not API. */
function describe(type, indent, optional, owner) {
  if (!owner && exportedTypes.has(type)) return exportedTypes.get(type)
  if (type.aliasSymbol?.name === 'ReactNode') return 'ReactNode'
  const parts = type.isUnion()
    ? type.types.filter((part) => !(optional && part.flags & ts.TypeFlags.Undefined))
    : []
  if (parts.length > 0)
    return [...new Set(parts.map((part) => describe(part, indent)))]
      .sort()
      .join(' | ')
      .replace('false | true', 'boolean')
  if (indent.length > 12) return '…'
  if (checker.isArrayType(type))
    return `${type.symbol.name}<${describe(checker.getTypeArguments(type)[0], indent)}>`
  const signatures = isOurs(type.symbol) ? type.getCallSignatures() : []
  const parameter = (symbol) => {
    const mark = symbol.valueDeclaration && checker.isOptionalParameter(symbol.valueDeclaration) ? '?' : ''
    return `${symbol.name.replace(/^__\d+$/, 'props')}${mark}: ${describe(checker.getTypeOfSymbol(symbol), indent, mark)}`
  }
  if (signatures.length > 0)
    return signatures
      .map(
        (call) =>
          `(${call.parameters.map(parameter).join(', ')}) => ${describe(call.getReturnType(), indent)}`,
      )
      .join(' & ')
  const isObject =
    type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !checker.isTupleType(type)
  if (isObject && checker.getPropertiesOfType(type).some(isOurs)) return members(type, indent, owner)
  if (type.symbol?.flags & ts.SymbolFlags.Class) return type.symbol.name
  return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation)
}

const described = new Map()
const sections = entries.map(([entry, { types }]) => {
  const name = manifest.name + entry.slice(1)
  const lines = exportsOf(types).map((symbol) => {
    const real = target(symbol)
    if (described.has(real)) return `${symbol.name}: as in ${described.get(real)}`
    described.set(real, name)
    current = symbol.name
    const isType = real.flags & ts.SymbolFlags.Type
    const type = isType ? checker.getDeclaredTypeOfSymbol(real) : checker.getTypeOfSymbol(real)
    // A feature's name is API, and what is inside it is not.
    if (entry === './slim' && !isType && type.getProperty('name') && !type.getCallSignatures().length)
      return `${symbol.name}: ParticleFeature`
    // A preset's values may be retuned; its name is the API.
    const text =
      symbol.name === 'presets'
        ? `{ ${type
            .getProperties()
            .map((preset) => preset.name)
            .join(', ')} }`
        : describe(type, '', '', symbol.name)
    return `${real.flags & ts.SymbolFlags.Value ? '' : 'type '}${symbol.name}: ${text}`
  })
  return `# ${name}\n\n${lines.join('\n')}\n`
})
const report = `The public API, written by \`npm run api\`. Members inherited from three and fiber are left out.\n\n${sections.join('\n')}`

if (!process.argv.includes('--check')) writeFileSync(REPORT, report)
else if (readFileSync(REPORT, 'utf8') !== report)
  throw new Error(`The public API has changed. Run "npm run api" and review ${REPORT}.`)
