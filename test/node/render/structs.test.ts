import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

test("each member of a GLSL struct states its precision, or Adreno's compilers would give it 16 bits", () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.ts'),
  )
  const members = files.flatMap((path) =>
    [...readFileSync(`src/${path}`, 'utf8').matchAll(/\bstruct \w+ \{([^]*?)\}[\s\w]*;$/gm)].flatMap(
      ([, body]) => body.match(/(\w+ )?\b(float|u?int|[iu]?vec\d|mat\d) /g) ?? [],
    ),
  )
  expect(members.length).toBeGreaterThan(12)
  expect(members.filter((member) => !member.startsWith('highp '))).toEqual([])
})
