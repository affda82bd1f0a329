import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { parseEffect } from 'r3f-particle-kit/core'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { runCommand } from '../../../src/cli/command.js'
import { fbx, png, tga, unityPackage } from '../../support/import/asset-files.js'
import { emitter, quarksFile } from '../../support/import/quarks-files.js'
import {
  asset,
  file,
  gameObject,
  instance,
  material,
  on,
  ref,
  system,
  type Files,
} from '../../support/import/unity-files.js'

let root: string
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), 'import-'))))
afterEach(() => rmSync(root, { recursive: true }))

const at = (path: string): string => join(root, path)

function write(files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true })
    writeFileSync(at(path), content)
  }
}

/** Every file under a folder, with its bytes. */
function read(folder: string): Record<string, string> {
  const paths = readdirSync(at(folder), { recursive: true }) as string[]
  const files = paths.filter((path) => statSync(at(join(folder, path))).isFile()).sort()
  return Object.fromEntries(files.map((path) => [path, readFileSync(at(join(folder, path)), 'latin1')]))
}

async function run(...args: string[]) {
  const [log, error]: string[][] = [[], []]
  const status = await runCommand(args, { log: (line) => log.push(line), error: (line) => error.push(line) })
  return { status, log: log.join('\n'), error: error.join('\n') }
}

const fire = file(
  system({
    renderer: {
      m_Materials: [ref(2100000, 'game/Assets/Art/a.mat')],
      m_RenderMode: 4,
      m_Mesh: ref(4300000, 'game/Assets/Art/a.fbx'),
    },
  }),
)
const project = {
  ...asset('game/Assets/Effects/Fire.prefab', fire),
  ...asset('game/Assets/Effects/Wall.prefab', file(gameObject({}))),
  ...asset(
    'game/Assets/Art/a.mat',
    material({ shader: 200, textures: { _MainTex: 'game/Assets/Art/a.tga' } }),
  ),
  ...asset('game/Assets/Art/a.tga', tga()),
  ...asset('game/Assets/Art/a.fbx', fbx({ name: 'a', corners: [0, 0, 0, 1, 0, 0, 0, 1, 0] })),
}

test('a folder becomes effect files with their pictures and models, a report, and a line to paste', async () => {
  write({
    ...project,
    'game/Assets/Effects/Hit.prefab': file(system({ set: { TriggerModule: on({}) } })),
    'game/Assets/Effects/q.json': quarksFile([emitter()]),
    'game/Assets/Effects/other.json': '{}',
  })
  const before = read('game')
  const { status, log, error } = await run(
    'import',
    at('game/Assets/Effects'),
    '--out',
    at('public/fx'),
    '--report',
    at('report.json'),
  )
  expect([status, error]).toEqual([0, ''])
  expect(log).toMatch(/^\[1\/5\] .*Fire\.prefab -> Fire\.effect\.json/)
  expect(log).toMatch(/Converted 3 effects to .*, 2 with nothing dropped; 0 failed\./)
  expect(log).toMatch(/<Effect src="\/fx\/Fire\.effect\.json" \/>$/)
  const { base, layers } = parseEffect(readFileSync(at('public/fx/Fire.effect.json')))
  const urls = [layers[0].texture as string, (layers[0].geometry as { url: string }).url]
  expect(urls.map((url) => existsSync(at(`public/fx/${base}${url}`)))).toEqual([true, true])
  expect(JSON.parse(readFileSync(at('report.json'), 'utf8')).slice(0, 2)).toEqual([
    { source: at('game/Assets/Effects/Fire.prefab'), file: 'Fire.effect.json', notes: [] },
    {
      source: at('game/Assets/Effects/Hit.prefab'),
      file: 'Hit.effect.json',
      notes: [{ layer: 'System', setting: 'TriggerModule', kind: 'dropped', message: expect.any(String) }],
    },
  ])
  expect(read('game')).toEqual(before)
})

test('a lone prefab finds its project, and each run writes the same bytes', async () => {
  write(project)
  await run('import', at('game/Assets/Effects/Fire.prefab'), '-o', at('a'))
  for (let again = 0; again < 2; again++)
    expect((await run('import', at('game'), '-o', at('game/b'), '-r', at('game/report.json'))).status).toBe(0)
  expect(Object.keys(read('a'))).toHaveLength(3)
  expect(read('game/b')).toEqual(read('a'))
})

test('a material in a downloaded package is found, and the package’s own effects are left', async () => {
  const cache = 'game/Library/PackageCache/com.example.fx@1.0.0'
  const smoke = file(system({ renderer: { m_Materials: [ref(2100000, `${cache}/a.mat`)] } }))
  write({
    ...asset('game/Assets/Smoke.prefab', smoke),
    ...asset(`${cache}/Sample.prefab`, smoke),
    ...asset(`${cache}/a.mat`, material({ shader: 200, textures: { _MainTex: `${cache}/a.png` } })),
    ...asset(`${cache}/a.png`, png()),
  })
  const { log } = await run('import', at('game'), '-o', at('out'))
  expect(log).toMatch(/Converted 1 effect to .*, 1 with nothing dropped; 0 failed\./)
  const { base, layers } = parseEffect(readFileSync(at('out/Smoke.effect.json')))
  expect(existsSync(at(`out/${base}${layers[0].texture}`))).toBe(true)
})

test('a bad file is named, the others still convert, and the status is 1', async () => {
  write({
    'in/A.prefab': new Uint8Array(99),
    'in/B.prefab': file(system()),
    'in/C.unitypackage': (await unityPackage(project)).subarray(0, 99),
  })
  const { status, error } = await run(
    'import',
    at('in'),
    at('gone.prefab'),
    '-o',
    at('out'),
    '-r',
    at('report.json'),
  )
  expect(status).toBe(1)
  expect(error).toMatch(/A\.prefab is binary.*\n.*C\.unitypackage is truncated.*\n.*gone\.prefab is missing$/)
  expect(
    JSON.parse(readFileSync(at('report.json'), 'utf8')).map(({ file }: { file?: string }) => file),
  ).toEqual([undefined, 'B.effect.json', undefined, undefined])
})

test('effects and pictures of one name do not overwrite each other', async () => {
  const painted = (folder: string, name: string, level: number) => ({
    ...asset(
      `in/${folder}/${name}.prefab`,
      file(system({ name: folder, renderer: { m_Materials: [ref(2100000, `in/${folder}/a.mat`)] } })),
    ),
    ...asset(`in/${folder}/a.mat`, material({ shader: 200, textures: { _MainTex: `in/${folder}/a.png` } })),
    ...asset(`in/${folder}/a.png`, png([level, 0, 0, 255], 1)),
  })
  write({ ...painted('a', 'Fire', 1), ...painted('b', 'fire', 2), ...painted('c', 'Fire-2', 3) })
  await run('import', at('in'), '-o', at('out'))
  const names = Object.keys(read('out')).map((name) => name.toLowerCase())
  expect([new Set(names).size, names.filter((name) => name.endsWith('.png')).length]).toEqual([6, 3])
})

test('no name from the input leads outside the folder, or into the terminal', async () => {
  const paths = [
    '../../up.prefab',
    `${root}/absolute.prefab`,
    '..\\..\\back.prefab',
    'Assets/...prefab',
    'Assets/CON.prefab',
    'Assets/\x1b[2J"<b>.prefab',
    `Assets/${'x'.repeat(400)}.prefab`,
  ]
  const prefab = file(system({ name: '../../layer', renderer: { m_Materials: [ref(2100000, 'a.mat')] } }))
  const paint = {
    ...asset('a.mat', material({ shader: 200, textures: { _MainTex: '../../x.png' } })),
    ...asset('../../x.png', png()),
  }
  write({
    'in/P.unitypackage': await unityPackage(
      Object.assign(paint, ...paths.map((path) => asset(path, prefab))),
    ),
  })
  const { status, log } = await run('import', at('in'), '-o', at('deep/er/out'))
  expect([status, log.includes('\x1b')]).toEqual([0, false])
  const written = Object.keys(read('.')).filter((path) => !path.startsWith('in'))
  expect(written).toHaveLength(paths.length + 1)
  for (const path of written)
    expect(path.replaceAll('\\', '/')).toMatch(/^deep\/er\/out\/\w[\w -]{0,70}\.(effect\.json|png)$/)
})

test('no input is written over: by the report, by an effect, or through a link', async () => {
  const inputs = {
    'in/a.json': quarksFile([emitter()]),
    'in/a.effect.json': quarksFile([emitter()]),
    'in/a.mat': material({ shader: 200 }),
  }
  write(inputs)
  mkdirSync(at('out'))
  symlinkSync(at('in/a.mat'), at('out/a.effect.json'))
  expect(await run('import', at('in'), '-o', at('out'), '-r', at('in/a.mat'))).toMatchObject({
    status: 2,
    error: expect.stringContaining('would overwrite'),
  })
  for (const out of ['out', 'in']) expect((await run('import', at('in'), '-o', at(out))).status).toBe(0)
  for (const [path, text] of Object.entries(inputs)) expect(readFileSync(at(path), 'utf8')).toBe(text)
})

test('--help tells the options and limits, and a bad command or an empty folder fails', async () => {
  expect(await run('import', '--help')).toMatchObject({
    status: 0,
    log: expect.stringMatching(/--out[^]*--report[^]*1 GB and 100,000 entries/),
  })
  for (const args of [[], ['export', 'a'], ['import'], ['import', 'a', '--output', 'b']])
    expect(await run(...args)).toMatchObject({ status: 2, error: expect.stringContaining('--help') })
  expect(await run('import', root, '-o', at('out'))).toMatchObject({
    status: 1,
    error: expect.stringContaining('Found no particle system'),
  })
})

test.each([
  ['a.json', '', /a\.json is empty/],
  ['a.json', 'version https://git-lfs.github.com/spec/v1\n', /a\.json is a Git LFS pointer/],
  ['a.prefab', file(instance(5, 'Gone.prefab')), /a\.prefab .* the prefab with GUID \w+ is missing/],
])(
  '%s with no particles gets the cause if it is named, and is passed over in a folder',
  async (name, text, cause) => {
    write({ [`in/${name}`]: text, 'in/b.prefab': file(system()) })
    const named = await run('import', at(`in/${name}`), '--out', at('out'))
    expect(named).toMatchObject({ status: 1, error: expect.stringMatching(cause) })
    expect(await run('import', at('in'), '--out', at('out'))).toMatchObject({ status: 0, error: '' })
  },
)
