import { notOneOf, show } from '../../values/error.js'
import { findDrawFunction, findFunction } from '../functions/registry.js'
import { readText } from './read-text.js'
import { checkFace, defaultDefinition, spelling, type ParticleDefinition } from './definition.js'
import { readIntegers } from './read-integers.js'
import { readSection, type Warn } from './read-section.js'

export interface ParsedDefinition {
  definition: ParticleDefinition
  /** What was ignored or read loosely, in the file's order. Each starts with its line: `line 4: …`. */
  warnings: string[]
}

type Key = keyof ParticleDefinition

const MAX_WARNINGS = 100

/**
 * Reads a Particle.txt, as text or as bytes in UTF-8, UTF-16 or Windows-1252.
 * @throws ParticleConfigError for a missing section, an unknown function, an impossible Face or more than 1 MB.
 */
export function parseParticleDefinition(source: string | ArrayBuffer | ArrayBufferView): ParsedDefinition {
  const found: [line: number, message: string][] = []
  const warn: Warn = (line, message) => void (found.length <= MAX_WARNINGS && found.push([line, message]))
  const definition = defaultDefinition()
  const keys = Object.keys(definition) as Key[]
  const byLowerCase = new Map(keys.map((key) => [key.toLowerCase(), key]))
  const lines = new Map<Key, number>()

  for (const { line, key: typed, value } of readSection(readText(source), warn)) {
    const key = byLowerCase.get(typed.toLowerCase())
    if (!key) {
      if (found.length <= MAX_WARNINGS)
        warn(line, `unknown key: ${show(typed)} ${notOneOf(typed, 'among the 24', keys.map(spelling))}`)
    } else if (lines.has(key)) {
      warn(line, `duplicate ${spelling(key)} is ignored; the one on line ${lines.get(key)} counts`)
    } else {
      lines.set(key, line)
      const defaultValue = definition[key]
      const warnOfValue = (problem: string): void => warn(line, `${spelling(key)} ${problem}`)
      const read =
        typeof defaultValue === 'string' ? value : readIntegers(value, [defaultValue].flat(), warnOfValue)
      Object.assign(definition, { [key]: typeof defaultValue === 'number' ? read[0] : read })
    }
  }

  if (!definition.name)
    warn(
      lines.get('name') ?? 1,
      'there is no Name, by which a script would create this particle; add a line such as Name=Spark',
    )

  const where = (key: Key): string => spelling(key) + (lines.has(key) ? ` (line ${lines.get(key)})` : '')
  definition.initFn = findFunction(definition.initFn, where('initFn')).name
  definition.execFn = findFunction(definition.execFn, where('execFn')).name
  definition.drawFn = findDrawFunction(definition.drawFn, where('drawFn')).name
  definition.collisionFn &&= findFunction(definition.collisionFn, where('collisionFn')).name
  checkFace(definition.face, where('face'))

  const warnings = found
    .sort(([a], [b]) => a - b)
    .map(
      ([line, message], i) => `line ${line}: ${i < MAX_WARNINGS ? message : 'no more warnings are listed'}`,
    )
  return { definition, warnings }
}
