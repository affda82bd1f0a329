import { FAILSAFE_SCHEMA, load, type YAMLException } from 'js-yaml'
import { decodeText } from '../../values/text.js'
import { contents, startsWith } from '../file-set.js'

/** Text, a list or a mapping. Every scalar stays text, since ids have 64 bits and a GUID may look like a number. */
export type Yaml = unknown

/** Text shorter than this goes to the YAML library whole. */
const SHORT = 400

/** A vector, a colour or a reference on one line: most of what is read. */
const FLAT = /^[^:]*: \{(\w+: [\w.+-]+(?:, \w+: [\w.+-]+){0,3})\}\n*$/

/** A value on one line that is neither in quotes nor in brackets. */
const BARE = /^( *(?:- )?\w+: )([^\s{['"].*)$/gm

function loadValue(text: string): Yaml {
  // `json` lets a key be repeated.
  const read = (yaml: string): Yaml =>
    Object.values(load(yaml, { schema: FAILSAFE_SCHEMA, json: true }) ?? {})[0]
  try {
    return read(text)
  } catch {
    // Unity has no anchors or tags, so a value such as `-` or `@home` is only text.
    return read(text.replace(BARE, (_, key: string, value: string) => key + JSON.stringify(value.trim())))
  }
}

/**
 * One key's value, parsed when it is first asked for. Unity saves every module in full, on or off, so nine tenths of a
 * prefab are never read.
 */
class Pending {
  private parsed?: { value: Yaml }

  /** `text` is the key and all that is indented under it. */
  constructor(
    private readonly text: string,
    private readonly place: string,
  ) {}

  get value(): Yaml {
    return (this.parsed ??= { value: this.parse() }).value
  }

  private parse(): Yaml {
    const { text, place } = this
    const plain = /^[^:]*: ([^\s{['"][^\n]*)\n*$/.exec(text)
    if (plain) return plain[1].trim()
    const flat = FLAT.exec(text)
    if (flat) return new Map(flat[1].split(', ').map((pair) => pair.split(': ') as [string, string]))
    const body = text.slice(text.indexOf('\n') + 1)
    if (text.length > SHORT && /^[^:]*: *\n +\w/.test(text)) return mapping(body, place)
    try {
      return loadValue(text)
    } catch (error) {
      const key = text.slice(0, text.indexOf(':')).trim()
      throw new Error(`${place}: ${key} is damaged (${(error as YAMLException).reason})`, { cause: error })
    }
  }
}

/** The keys at the indent of the first line. `place` is for messages. */
export function mapping(text: string, place: string): Map<string, Yaml> {
  const indent = Math.max(0, text.search(/[^ ]/))
  const keys = [...`\n${text}`.matchAll(new RegExp(`\\n {${indent}}(\\w[^:\\n]*):`, 'g'))]
  return new Map(
    keys.map((key, i) => [key[1], new Pending(text.slice(key.index, keys[i + 1]?.index), place)]),
  )
}

export const settled = (node: Yaml): Yaml => (node instanceof Pending ? node.value : node)

const NO_ENTRIES = /* @__PURE__ */ new Map<string, Yaml>()
const asMaps = /* @__PURE__ */ new WeakMap<object, Map<string, Yaml>>()

/** A mapping's entries, whose values are still to be `settled`. Anything else has none. */
export function entriesOf(node: Yaml): ReadonlyMap<string, Yaml> {
  if (node instanceof Map) return node
  if (typeof node !== 'object' || !node || Array.isArray(node)) return NO_ENTRIES
  if (!asMaps.has(node)) asMaps.set(node, new Map(Object.entries(node)))
  return asMaps.get(node)!
}

/** What Unity has written is UTF-8, and need not be searched for signs of another encoding. */
export const textOf = (bytes: Uint8Array): string =>
  (startsWith(bytes, '%YAML') ? new TextDecoder().decode(bytes) : decodeText(bytes)).replace(/\r\n?/g, '\n')

/** One object of a Unity file. */
export interface UnityDocument {
  classId: number
  id: string
  /** Whether it only names an object within a prefab instance. */
  stripped: boolean
  body(): Yaml
}

const MATERIAL = 21

/** The objects of a prefab, scene, material or other asset. An error follows the file's name. */
export function readDocuments(path: string, file: Uint8Array | undefined): UnityDocument[] {
  const text = textOf(contents(file))
  if (!/^\s*(%YAML|--- !u!)/.test(text))
    throw new Error(
      'is binary, or is not a Unity file; in Unity, set Project Settings > Editor > Asset Serialization to Force Text',
    )
  if (text.includes('\n<<<<<<< ')) throw new Error('has an unresolved merge conflict')
  const headers = [...text.matchAll(/^--- !u!(\d+) &(-?\d+)( stripped)?.*\n/gm)]
  return headers.map((header, i) => {
    const classId = Number(header[1])
    let own = text.slice(header.index + header[0].length, headers[i + 1]?.index)
    // Old materials repeat this key where new ones have a list.
    if (classId === MATERIAL) own = own.replace(/^( +) {2}data: *$/gm, '$1- data:')
    const body = new Pending(own, `object ${header[2]} of ${path}`)
    return { classId, id: header[2], stripped: !!header[3], body: () => body.value }
  })
}
