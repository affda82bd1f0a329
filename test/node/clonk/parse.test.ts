import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createClonkWorld, parseParticleDefinition as parse } from '../../../src/clonk/index.js'
import { ParticleConfigError } from '../../../src/values/error.js'

const clean = readFileSync(new URL('../../fixtures/clonk/every-key.txt', import.meta.url), 'utf8').replace(
  /\r/g,
  '',
)
const expected = {
  name: 'Glühwürmchen',
  maxCount: 420,
  initFn: 'StdInit',
  execFn: 'StdExec',
  drawFn: 'Std',
  collisionFn: 'BounceY',
  face: [2, 4, 16, 8, -8, -4],
  minLifetime: 30,
  maxLifetime: 60,
  delay: 3,
  repeats: 5,
  reverse: 1,
  fadeOutLen: 2,
  fadeOutDelay: 6,
  alphaFade: 7,
  rByV: 1,
  gravityAcc: -15,
  windDrift: 45,
  vertexCount: 1,
  vertexY: 50,
  yOff: -20,
  additive: 1,
  attach: 1,
  parallaxity: [80, 90],
}
const least = '[Particle]\nInitFn=StdInit\nExecFn=StdExec\nDrawFn=Std\n'
const named = `${least}Name=P\n`
const utf16 = (text: string) => Buffer.from(text, 'utf16le')
const recase = (change: (line: string) => string) =>
  clean.replace(/^.*$/gm, (line) =>
    line.startsWith('Name=') ? change('Name=') + line.slice(5) : change(line),
  )

test('all 24 keys are read', () => {
  expect(Object.keys(expected)).toHaveLength(24)
  expect(parse(clean)).toEqual({ definition: expected, warnings: [] })
})

test('a key that is left out takes the default of the game', () => {
  const zeros = Object.fromEntries(Object.keys(expected).map((key) => [key, 0]))
  expect(parse(least).definition).toEqual({
    ...zeros,
    name: '',
    maxCount: 256,
    initFn: 'StdInit',
    execFn: 'StdExec',
    drawFn: 'Std',
    collisionFn: '',
    face: [0, 0, 0, 0, 0, 0],
    parallaxity: [100, 100],
  })
})

test.each<[string, string | ArrayBuffer | Uint8Array]>([
  ['UTF-8 bytes', Buffer.from(clean)],
  ['an ArrayBuffer', new TextEncoder().encode(clean).buffer],
  ['a view into a larger buffer', Buffer.from(`[Particle]\nDelay=9\n${clean}`).subarray(19)],
  ['a byte-order mark in text', `\ufeff${clean}`],
  ['a byte-order mark in bytes', Buffer.from(`\ufeff${clean}`)],
  ['UTF-16 LE', utf16(`\ufeff${clean}`)],
  ['UTF-16 BE', utf16(`\ufeff${clean}`).swap16()],
  ['UTF-16 LE without a mark', utf16(clean)],
  ['UTF-16 BE without a mark', utf16(clean).swap16()],
  ['Windows-1252', Buffer.from(clean, 'latin1')],
  ['CR LF', clean.replace(/\n/g, '\r\n')],
  ['CR', clean.replace(/\n/g, '\r')],
  ['mixed line endings', clean.replace(/\n/g, (_, at) => ['\r', '\n', '\r\n'][at % 3])],
  ['no last line ending', clean.trimEnd()],
  ['a DOS end-of-file mark', `${clean.trimEnd()}\x1a\0`],
  ['upper case', recase((line) => line.toUpperCase())],
  ['lower case', recase((line) => line.toLowerCase())],
  ['blanks round = and commas', clean.replace(/[=,]/g, ' \t$&\u00a0 ')],
  ['indentation and trailing blanks', `    ${clean.replace(/\n/g, ' \t\n\t')}`],
  ['comments and blank lines', `# a\n${clean.replace(/\n/g, '\n\n; Delay=1\n// b\n#Face=0\n')}`],
  ['comments after values', clean.replace(/\n/g, (_, at) => [' ; a\n', ' // b\n', ' # c\n'][at % 3])],
  ['quotes round values', clean.replace(/=(.*)/g, '="$1"')],
  ['other sections', `[DefCore]\nName=Other\n${clean}[Physical]\nDelay=9\n`],
])('%s gives the same definition as the clean file', (_, source) => {
  expect(parse(source)).toEqual({ definition: expected, warnings: [] })
})

test('Windows-1252 is not taken for Latin-1', () => {
  expect(parse(Buffer.from(`${least}Name=\x80\x9c`, 'latin1')).definition.name).toBe('€œ')
})

test.each([
  ['Delay=0x1F', { delay: 31 }, 0],
  ['Delay=+4', { delay: 4 }, 0],
  ['Delay=010', { delay: 10 }, 0],
  ['MaxCount=', { maxCount: 256 }, 0],
  ['Parallaxity=,50', { parallaxity: [100, 50] }, 0],
  ['Parallaxity=50', { parallaxity: [50, 100] }, 0],
  ['Name=Spark#2', { name: 'Spark#2' }, 0],
  ['Delay=1.5', { delay: 1 }, 1],
  ['MaxCount=many', { maxCount: 256 }, 1],
  ['MaxCount=99999999999', { maxCount: 2147483647 }, 1],
  ['Parallaxity=x,50', { parallaxity: [100, 100] }, 1],
  ['Parallaxity=5%,50', { parallaxity: [5, 100] }, 1],
  ['Parallaxity=1,2,3', { parallaxity: [1, 2] }, 1],
  ['Parallaxity=60;60', { parallaxity: [60, 100] }, 1],
])('%s is read as %o with %i warnings', (line, value, count) => {
  const { definition, warnings } = parse((/^Name/.test(line) ? least : named) + line)
  expect(definition).toMatchObject(value)
  expect(warnings).toEqual(Array(count).fill(expect.stringMatching(/^line 6: /)))
})

describe('warnings', () => {
  test.each(['\n', '\r\n', '\r'])(
    'give the line under the line ending %j, and the first duplicate wins',
    (end) => {
      const text = `${named}Delay=2\n\nGravityAc=5\ndelay=3\nAdditive\n[Particle]\nRepeats=4`
      const { definition, warnings } = parse(text.replace(/\n/g, end))
      expect(definition).toMatchObject({ delay: 2, gravityAcc: 0, additive: 0, repeats: 0 })
      expect(warnings).toEqual([
        expect.stringMatching(/^line 8: unknown key.*"GravityAc".*did you mean "GravityAcc"/),
        expect.stringMatching(/^line 9: duplicate Delay.*line 6/),
        expect.stringMatching(/^line 10: "Additive" has no "="/),
        expect.stringMatching(/^line 11: a duplicate \[Particle\]/),
      ])
    },
  )

  test.each([
    ['', 1],
    ['Name=\n', 5],
  ])('tell of a particle with no name: %j', (name, line) => {
    const { warnings } = parse(least + name)
    expect(warnings).toEqual([expect.stringMatching(`^line ${line}: there is no Name`)])
  })

  test('tell of a key above the section', () => {
    expect(parse(`Delay=2\n${named}`).warnings).toEqual([expect.stringMatching(/^line 1: "Delay=2"/)])
  })

  test('treat the names of Object.prototype as unknown keys', () => {
    expect(parse(`${named}constructor=1\ntoString=2`).warnings).toHaveLength(2)
  })

  test('stop after a hundred', () => {
    const { warnings } = parse(named + 'Nonsense=1\n'.repeat(50_000))
    expect(warnings).toHaveLength(101)
    expect(warnings[100]).toMatch(/no more/)
  })
})

test.each<[string, unknown, RegExp]>([
  ['an empty file', '', /no \[Particle\] section/],
  ['another kind of file', '[DefCore]\nid=ROCK', /no \[Particle\] section.*DefCore/],
  ['an unknown ExecFn', least.replace('StdExec', 'StdExce'), /ExecFn \(line 3\): "StdExce".*"StdExec"/],
  ['an unknown CollisionFn', `${least}CollisionFn=Explode`, /CollisionFn \(line 5\): "Explode"/],
  ['a DrawFn of the wrong kind', least.replace('=Std\n', '=Bounce'), /DrawFn.*"Bounce".*Std, Smoke/],
  ['a missing InitFn', least.replace('InitFn=StdInit', ''), /InitFn: a function is required/],
  ['a Face without height', `${least}Face=0,0,8`, /Face \(line 5\).*8 by 0/],
  ['a Face of negative width', `${least}Face=0,0,-8,8`, /Face.*-8 by 8/],
  ['a Face outside the image', `${least}Face=-1,0,8,8`, /Face.*outside/],
  ['too many bytes', new Uint8Array(1_000_001), /1 MB/],
  ['too much text', least + 'ü'.repeat(500_000), /1 MB/],
  ['something that is no file', undefined, /undefined is not the text or the bytes/],
])('%s is refused with its cause', (_, source, message) => {
  expect(() => parse(source as string)).toThrow(message)
})

test('any bytes give a definition that plays or a clear error', () => {
  const edit = fc.tuple(
    fc.nat(clean.length),
    fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0-9,=\n'))),
  )
  const damaged = fc.array(edit, { maxLength: 8 }).map((edits) => {
    const bytes = Buffer.from(clean)
    for (const [at, byte] of edits) bytes[at] = byte
    return bytes
  })
  const outcomes = { played: 0, refused: 0 }
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), damaged), (bytes) => {
      const world = createClonkWorld({ seed: 1 })
      try {
        const { definition } = parse(bytes)
        world.define(definition, { width: 64, height: 16 })
        world.castParticles(definition.name, 3, 20, 50, 50, 10, 40)
      } catch (error) {
        expect(error).toBeInstanceOf(ParticleConfigError)
        expect((error as Error).message).toMatch(/\[Particle\]|Fn|Face/)
        return void outcomes.refused++
      }
      for (let i = 0; i < 5; i++) world.tick()
      for (const { x, y, frame } of world.snapshot()) expect(x + y + frame).not.toBeNaN()
      outcomes.played++
    }),
    { seed: 28, numRuns: 2000 },
  )
  expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(200)
})
