import { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser'
import { ParticleConfigError, show } from '../values/error.js'

const DEEPEST = 32
/** The keys by which a ref or a three object is known. In a file they could only be a forgery of one. */
const LIVE_MARK = /^(current|is[A-Z]\w*)$/

/** The names there are the user's own. */
const inUniforms = (path: JSONPath): boolean =>
  path.some((key, i) => key === 'uniforms' && path[i - 1] === 'shader')

const problems: Record<string, string> = {
  InvalidSymbol: 'is not JSON, which has numbers, true, false, null, and text in straight double quotes',
  InvalidNumberFormat: 'is not a JSON number',
  PropertyNameExpected: 'stands where a key in double quotes should be',
  ValueExpected: 'stands where a value should be',
  ColonExpected: 'needs a colon before it',
  CommaExpected: 'needs a comma before it',
  EndOfFileExpected: 'comes after the end of the effect',
  UnexpectedEndOfComment: 'is a comment that is never closed',
  UnexpectedEndOfString: 'has no closing quote',
  InvalidEscapeCharacter: 'has a bad escape; write a backslash as \\\\',
}

function describeFault(code: string, token: string): string {
  if (!token) return 'the file ends too soon; it is cut short, or a bracket is not closed'
  if (/^-?Infinity$/.test(token)) return 'Infinity is not JSON; write null for it'
  const quoted = /^".{0,60}"$/.test(token) ? token : show(token)
  return `${quoted} ${problems[code] ?? 'is not valid JSON here'}`
}

function refuseOtherFiles(text: string): void {
  const start = text.trimStart().slice(0, 40)
  const refuse = (problem: string): never => {
    throw new ParticleConfigError('', problem)
  }
  if (!start) refuse('the effect file is empty')
  if (start[0] === '<') refuse(`line 1: ${show(start)} is an HTML page, not an effect file; check the URL`)
  if (start.includes('\0')) refuse('the file is not UTF-8 text; if it is UTF-16, pass its bytes instead')
}

/** JSON with comments and trailing commas. The first fault throws, with its line. */
export function readJson(text: string): unknown {
  refuseOtherFiles(text)
  const root: unknown[] = []
  const open: (unknown[] | Record<string, unknown>)[] = [root]
  let key = ''
  const refuse = (line: number, column: number, problem: string): never => {
    throw new ParticleConfigError('', `line ${line + 1}, column ${column + 1}: ${problem}`)
  }
  const add = (value: unknown): void => {
    const parent = open.at(-1)!
    if (Array.isArray(parent)) parent.push(value)
    else parent[key] = value
  }
  const begin = (container: (typeof open)[number], line: number, column: number): void => {
    add(container)
    if (open.push(container) > DEEPEST + 1)
      refuse(line, column, `the nesting is too deep; the most is ${DEEPEST} levels`)
  }
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line, column, path) {
        if (name in Object.prototype || (LIVE_MARK.test(name) && !inUniforms(path())))
          refuse(line, column, `${show(name)} is not a key that an effect file may have`)
        if (Object.hasOwn(open.at(-1)!, name)) refuse(line, column, `${show(name)} is given twice`)
        key = name
      },
      onError: (code, offset, length, line, column) =>
        refuse(line, column, describeFault(printParseErrorCode(code), text.slice(offset, offset + length))),
    },
    { allowTrailingComma: true },
  )
  return root[0]
}
