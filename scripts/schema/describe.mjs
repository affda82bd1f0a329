// The schema as a tree of plain options, each with its JSDoc, which exists only in the source.
import { basename, dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { runnerImport } from 'vite'

const inSource = (path) => fileURLToPath(new URL(`../../src/${path}`, import.meta.url))
const load = async (path) => (await runnerImport(inSource(path), { configFile: false })).module
const oneLine = (text = '') => text.replace(/\s+/g, ' ').trim()
const commentOf = (node) => oneLine(ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment))

/** The comment on each force, shape and collider, by `folder/type`. */
function kindComments(program) {
  const comments = new Map()
  for (const file of program.getSourceFiles()) {
    if (file.isDeclarationFile) continue
    for (const statement of file.statements.filter(ts.isVariableStatement)) {
      const type = /\btagged\(\s*'(\w+)'/.exec(statement.getText(file))?.[1]
      if (type) comments.set(`${basename(dirname(dirname(file.fileName)))}/${type}`, commentOf(statement))
    }
  }
  return comments
}

/** The members that an interface itself declares, as `{ key, type, doc }`. */
export function describeInterface(path, name) {
  const file = ts.createSourceFile(path, ts.sys.readFile(inSource(path)), ts.ScriptTarget.Latest, true)
  const found = file.statements.find((node) => ts.isInterfaceDeclaration(node) && node.name.text === name)
  if (!found) throw new Error(`src/${path} declares no interface ${name}`)
  return found.members.map((member) => ({
    key: member.name.getText(),
    type: oneLine(
      ts.isMethodSignature(member)
        ? member.getText().replace(/^\w+(.*): /s, '$1 => ')
        : member.type.getText(),
    ),
    doc: commentOf(member),
  }))
}

/**
 * `{ config, emit }`, each a list of options. An option is an `Outline` with its `key` and its `doc`, and for a key
 * of the config its `group`; `options`, `item` and `kinds` hold options in turn.
 */
export async function describeSchema() {
  const types = inSource('features/config.ts')
  const program = ts.createProgram([types], {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  })
  const checker = program.getTypeChecker()
  const comments = kindComments(program)
  const [{ fullKit }, { outline }] = await Promise.all(
    ['features/full-kit.ts', 'config/outline.ts'].map(load),
  )
  const groupOf = (key, schema) =>
    Object.keys(fullKit.groups).find((group) => {
      const entry = fullKit.groups[group][key]
      return entry && outline(entry).schema === outline(schema).schema
    })
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol).getNonNullableType()

  function describeValue(key, schema, type) {
    const { schema: unwrapped, entries, item, kinds, ...part } = outline(schema)
    if (entries) part.options = describeEntries(entries, type)
    if (item) part.item = describeValue(key, item, type.getNumberIndexType())
    if (kinds) {
      // A shape may go by another name, as a morph's does.
      if (unwrapped === outline(fullKit.entries.shape).schema) key = part.describedAs = 'shape'
      part.kinds = Object.entries(kinds).map(([name, own]) => {
        const member = type.types.find((one) => typeOf(one.getProperty('type')).value === name)
        const doc = comments.get(`${key.replace(/s?$/, 's')}/${name}`) ?? ''
        return { type: name, doc, options: describeEntries(own, member) }
      })
    }
    return part
  }

  function describeEntries(entries, type) {
    return Object.entries(entries).map(([key, schema]) => {
      const symbol = type.getProperty(key)
      const [declaration] = symbol.declarations
      return {
        key,
        doc: commentOf(declaration),
        group: groupOf(key, schema),
        ...describeValue(key, schema, typeOf(symbol)),
      }
    })
  }

  function exported(name) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(types))
    return checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module))
  }

  return {
    config: describeEntries(fullKit.entries, exported('ParticleConfig')),
    layer: describeEntries(fullKit.layerEntries, exported('LayerConfig')).filter(
      ({ key }) => !(key in fullKit.entries),
    ),
    emit: describeEntries(fullKit.emitEntries, exported('EmitOverrides')),
  }
}
