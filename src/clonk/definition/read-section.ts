import { ParticleConfigError, show } from '../../values/error.js'

export interface Entry {
  /** From 1. */
  line: number
  key: string
  value: string
}

export type Warn = (line: number, message: string) => void

/** Not comments: the `#` of a name such as `Spark#2`, and the `;` of a mistyped list such as `60;60`. */
const COMMENT = /(?<!\d);|;(?!\s*-?\d)|\/\/|\/\*|(?:^|\s)#/
/** Characters that editors do not show: the end-of-file marks of DOS and C, zero-width spaces and byte-order marks. */
const INVISIBLE = /[^\P{Cc}\t]|[\u200b\ufeff]/gu

const unquote = (value: string): string => value.trim().replace(/^(["'])(.*)\1$/, '$2')

/** The `key=value` lines of the first `[Particle]` section. */
export function readSection(text: string, warn: Warn): Entry[] {
  const entries: Entry[] = []
  let found = false
  let inside = false
  let otherSection: string | undefined
  // Two conversions to Windows line endings leave CR CR LF, which editors show as one break.
  text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/).forEach((raw, index) => {
    const line = index + 1
    const content = raw.replace(INVISIBLE, '').split(COMMENT, 1)[0].trim()
    const section = /^\[([^\]]*)\]/.exec(content)?.[1].trim()
    if (section !== undefined) {
      const wanted = section.toLowerCase() === 'particle'
      if (wanted && found) warn(line, 'a duplicate [Particle] section is ignored')
      if (!wanted) otherSection ??= section
      inside = wanted && !found
      found ||= wanted
    } else if (/^\p{L}/u.test(content)) {
      const equals = content.indexOf('=')
      if (inside && equals < 0) warn(line, `${show(content)} has no "=" and is ignored`)
      else if (inside)
        entries.push({
          line,
          key: content.slice(0, equals).trim(),
          value: unquote(content.slice(equals + 1)),
        })
      else if (!found && otherSection === undefined && equals > 0)
        warn(line, `${show(content)} stands above [Particle] and is ignored`)
    }
  })
  if (found) return entries
  const hint = otherSection === undefined ? '' : `; its first section is ${show(otherSection)}`
  throw new ParticleConfigError('', `the file has no [Particle] section${hint}`)
}
