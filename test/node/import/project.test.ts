import { expect, test } from 'vitest'
import { Project } from '../../../src/import/unity/project.js'

test('a GUID is looked for only as far as need be, and one with no file not at all', () => {
  const read: string[] = []
  const project = new Project({
    paths: () => ['a.meta', 'b.meta', 'c.meta'],
    read: (path) => (read.push(path), new TextEncoder().encode(`guid: ${path[0].repeat(32)}`)),
  })
  expect(['', '0000000000000000f000000000000000'].map((guid) => project.pathOf(guid))).toEqual([
    undefined,
    undefined,
  ])
  expect(read).toEqual([])
  expect(['b', 'a'].map((digit) => project.pathOf(digit.repeat(32)))).toEqual(['b', 'a'])
  expect(read).toEqual(['a.meta', 'b.meta'])
})
