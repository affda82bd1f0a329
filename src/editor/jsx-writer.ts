import { toPlain } from '../effects/plain.js'
import { bracket, print, type Spelling } from '../effects/print.js'
import type { Patch } from '../store/tunable.js'
import { ParticleConfigError } from '../values/error.js'
import { presetTable, type ListedPreset } from './preset-table.js'
import { defined } from './target-options.js'
import { withoutOrigin } from './urls.js'

export interface Jsx {
  code: string
  /** The paths of values that only the app's own code can write. A comment stands in for each. */
  missing: string[]
}

const PACKAGE = 'r3f-particle-kit'

/** Whether two values would be the same in a file, as a preset and its saved copy are. */
export function samePlain(a: unknown, b: unknown): boolean {
  try {
    return JSON.stringify(toPlain(a)) === JSON.stringify(toPlain(b))
  } catch {
    return a === b
  }
}

const quoted = (text: string): string => JSON.stringify(text).replaceAll('<', '\\u003c')

/** Writes one element, and gathers the imports and the constants that it needs. */
export class JsxWriter {
  private readonly missing: string[] = []
  private readonly imports = new Map<string, Set<string>>()
  /** The name of each data URL, which is written once. */
  private readonly constants = new Map<string, string>()
  private readonly spelling: Spelling = {
    key: (key) => (/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)),
    scalar: (value) => {
      if (typeof value !== 'string') return String(value)
      if (!value.startsWith('data:')) return quoted(withoutOrigin(value))
      const noun = value.startsWith('data:image/') ? 'picture' : 'model'
      if (!this.constants.has(value)) this.constants.set(value, `${noun}${this.constants.size + 1}`)
      return this.constants.get(value)!
    },
  }

  /** `entry` is the entry point that the element's component comes from. */
  constructor(private readonly entry = '') {}

  /** The expression for a preset. */
  reference({ name, builtIn }: ListedPreset): string {
    return builtIn ? `${this.imported('presets', '')}.${name}` : this.imported(name, 'presets')
  }

  /** JSX decodes entities in a quoted attribute and has no escapes, so only the plainest text goes in one. */
  attributes(props: Patch): string[] {
    return Object.entries(defined(props)).map(([key, value]) => {
      if (typeof value === 'string' && /^[\w #./:-]*$/.test(value)) return `${key}="${withoutOrigin(value)}"`
      const listed = key === 'preset' && presetTable.find(({ preset }) => preset === value)
      const literal = listed ? this.reference(listed) : this.literal(value, key)
      return literal === undefined ? `/* your own ${key} */` : value === true ? key : `${key}={${literal}}`
    })
  }

  object(options: Patch, spread?: string): string {
    const pairs = Object.entries(options).map(([key, value]) => {
      const literal = this.literal(value, key)
      return `${key}: ${literal ?? `undefined /* your own ${key} */`}`
    })
    return spread && pairs.length === 0
      ? spread
      : bracket('{', spread ? [`...${spread}`, ...pairs] : pairs, '}')
  }

  element(tag: string, attributes: string[]): Jsx {
    this.imported(tag, this.entry)
    const line = `<${[tag, ...attributes].join(' ')} />`
    const lines = `<${tag}\n  ${attributes.join('\n').replaceAll('\n', '\n  ')}\n/>`
    const imports = [...this.imports].map(
      ([from, names]) => `import { ${[...names].sort().join(', ')} } from '${from}'`,
    )
    // Without the semicolon, the element's bracket would be read as "less than".
    const constants = [...this.constants].map(([url, name]) => `const ${name} = ${quoted(url)};`)
    const parts = [imports.sort(), constants, [line.length <= 100 && !line.includes('\n') ? line : lines]]
    return { code: parts.flatMap((part) => part.join('\n') || []).join('\n\n'), missing: this.missing }
  }

  private imported(name: string, entry: string): string {
    const from = entry ? `${PACKAGE}/${entry}` : PACKAGE
    this.imports.set(from, (this.imports.get(from) ?? new Set<string>()).add(name))
    return name
  }

  /** Undefined for a value that cannot be written; in a list, only that item is left out. */
  private literal(value: unknown, path: string, listed = false): string | undefined {
    try {
      return print(toPlain(value, path), this.spelling)
    } catch (error) {
      if (!(error instanceof ParticleConfigError)) throw error
      if (listed || !Array.isArray(value)) return void this.missing.push(path)
      const items = value.map((item, i) => this.literal(item, `${path}[${i}]`, true))
      const lines = items.map((item, i) => (item ? `${item},` : `/* your own ${path}[${i}] */`))
      return `[\n  ${lines.join('\n').replaceAll('\n', '\n  ')}\n]`
    }
  }
}
