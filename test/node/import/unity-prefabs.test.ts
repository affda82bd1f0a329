import { importEffects } from 'r3f-particle-kit/import'
import { describe, expect, test } from 'vitest'
import { gzip, packageEntries, png, tar, unityPackage } from '../../support/import/asset-files.js'
import {
  asset,
  file,
  gameObject,
  guidOf,
  instance,
  material,
  object,
  ref,
  system,
  xyz,
  type Files,
} from '../../support/import/unity-files.js'
import { convert, expectNear, play } from './support.js'

const sparkText = file(
  system({ name: 'Spark', children: [201] }),
  system({ name: 'Glow', id: 200, parent: 101 }),
)
const spark = asset('Spark.prefab', sparkText)
const SIZE = 'InitialModule.startSize.scalar'
const namesOf = async (text: string, others: Files) =>
  (await convert(text, others)).effect.layers.map(({ name }) => name)
const errorOf = async (content: Files[string], name: string, others?: Files) =>
  (await importEffects(content, name, others)).map(({ error }) => error).join()

describe('an instance', () => {
  test('overrides values, lists and references, and skips a target that is gone', async () => {
    const variant = file(
      instance(7, 'Spark.prefab', [
        [100, 'm_Name', 'Big'],
        [102, SIZE, 4],
        [102, 'EmissionModule.m_BurstCount', 2],
        [102, 'EmissionModule.m_Bursts.Array.data[1].time', 1],
        [102, 'EmissionModule.m_Bursts.Array.size', 2],
        [103, 'm_Materials.Array.data[0]', ref(2100000, 'a.mat')],
        [999, SIZE, 9],
      ]),
    )
    const { effect, notes } = await convert(variant, {
      ...spark,
      ...asset('a.mat', material({ shader: 10720 })),
    })
    expect(effect.layers).toMatchObject([
      { name: 'Big', size: 4, blending: 'additive', bursts: [{ count: 1 }, { time: 1, count: 1 }] },
      { name: 'Glow', size: 1 },
    ])
    expect(notes).toEqual([])
  })

  test('within another is reached by the XOR of 64-bit ids, and the outer override wins', async () => {
    const [a, b] = [9007199254740993123n, -4611686018427387999n]
    const inner = (id: bigint, size: number) =>
      instance(
        id,
        'Spark.prefab',
        [
          [102, SIZE, size],
          [200, 'm_IsActive', 0],
        ],
        { m_TransformParent: ref(11) },
      )
    const pair = asset('Pair.prefab', file(gameObject({ id: 10 }), inner(a, 2), inner(b, 3)))
    const { effect } = await convert(
      file(instance(7, 'Pair.prefab', [[BigInt.asUintN(63, b ^ 102n), SIZE, 5]])),
      { ...spark, ...pair },
    )
    expect(effect.layers.map(({ name, size }) => [name, size])).toEqual([
      ['Spark', 2],
      ['Spark 2', 5],
    ])
  })

  test('loses what is removed, and what hangs from that', async () => {
    const without = (key: string, id: number) =>
      file(
        instance(7, 'Spark.prefab', [], { [key]: [ref(id, 'Spark.prefab')] }),
        system({ name: 'Own', id: 900 }),
      )
    expect(await namesOf(without('m_RemovedComponents', 102), spark)).toEqual(
      expect.not.arrayContaining(['Spark']),
    )
    expect(await namesOf(without('m_RemovedComponents', 102), spark)).toContain('Glow')
    expect(await namesOf(without('m_RemovedGameObjects', 100), spark)).toEqual(['Own'])
  })

  test('of a model has a note for a system on a bone, and none for one on its root', async () => {
    const part = (id: number, own: number) =>
      object(
        'Transform',
        id,
        { m_CorrespondingSourceObject: ref(own, 'Man.fbx'), m_PrefabInstance: ref(7) },
        true,
      )
    const prefab = file(
      instance(7, 'Man.fbx', [[400000, 'm_LocalRotation.w', 1]]),
      part(8, 400000),
      part(9, 400002),
      system({ name: 'Aura', parent: 8 }),
      system({ name: 'Torch', id: 200, parent: 9 }),
    )
    const { notes } = await convert(prefab, asset('Man.fbx', ''))
    expect(notes).toMatchObject([{ layer: 'Torch', setting: 'm_Father', kind: 'approximated' }])
  })

  test('carries what hangs from its stripped objects, however deep they lie and whatever was read before', async () => {
    const stand = asset(
      'Stand.prefab',
      file(
        gameObject({ id: 10, children: [21] }),
        gameObject({ id: 20, parent: 11, transform: { m_LocalPosition: xyz(0, 2, 0) } }),
      ),
    )
    const variant = asset('Tall.prefab', file(instance(1024, 'Stand.prefab')))
    const scene = file(
      instance(5, 'Stand.prefab'),
      instance(7, 'Tall.prefab', [[1024 ^ 11, 'm_LocalPosition.z', 3]]),
      object(
        'Transform',
        8,
        { m_CorrespondingSourceObject: ref(1024 ^ 21, 'Tall.prefab'), m_PrefabInstance: ref(7) },
        true,
      ),
      system({ parent: 8 }),
    )
    expectNear(
      play(await convert(scene, { ...stand, ...variant }, 'Level.unity'), 0).snapshot()[0].position,
      [0, 2, -3],
    )
  })

  test('is read in the spelling from before 2018.3, where a prefab also marks its own file', async () => {
    const marked = asset(
      'Spark.prefab',
      sparkText + object('Prefab', 100100000, { m_ParentPrefab: ref(0), m_IsPrefabParent: 1 }),
    )
    const scene = file(instance(7, 'Spark.prefab', [[202, SIZE, 4]]))
      .replace('PrefabInstance', 'Prefab')
      .replace('m_SourcePrefab', 'm_ParentPrefab')
    expect((await convert(scene, marked, 'Level.unity')).layer).toMatchObject({ name: 'Glow', size: 4 })
  })

  test('whose prefab is missing or binary is noted', async () => {
    const text = file(instance(7, 'Spark.prefab'), system())
    expect((await convert(text)).notes).toMatchObject([
      { kind: 'dropped', message: expect.stringContaining(guidOf('Spark.prefab')) },
    ])
    expect((await convert(text, asset('Spark.prefab', new Uint8Array(64)))).notes[0].message).toContain(
      'Spark.prefab is binary',
    )
  })

  test('of itself, or of more than memory holds, is refused', async () => {
    const [a, b] = [file(instance(7, 'B.prefab'), system()), file(instance(7, 'A.prefab'))]
    expect(await errorOf(a, 'A.prefab', { ...asset('A.prefab', a), ...asset('B.prefab', b) })).toBe(
      'A.prefab has a prefab that contains itself: A.prefab → B.prefab → A.prefab',
    )
    const levels = Array.from({ length: 9 }, (_, level) =>
      file(
        ...Array.from({ length: 10 }, (_, i) =>
          instance(BigInt(i + 1) << BigInt(10 + 4 * level), `${level + 1}.prefab`),
        ),
      ),
    )
    const wide = file(system(), ...Array.from({ length: 500 }, (_, i) => gameObject({ id: 1000 + 2 * i })))
    const all = Object.assign({}, ...[...levels, wide].map((text, level) => asset(`${level}.prefab`, text)))
    expect(await errorOf(levels[0], '0.prefab', all)).toBe('0.prefab expands to more than 200,000 objects')
  })
})

describe('the text', () => {
  test.each<[string, (text: string) => string | Uint8Array]>([
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le'))],
    ['wrapped braces', (text) => text.replaceAll(', type: ', ',\n      type: ')],
    ['no last newline', (text) => text.trimEnd()],
  ])('gives the same effect with %s, in every file', async (_, rewrite) => {
    const prefab = file(system({ renderer: { m_Materials: [ref(2100000, 'a.mat')] } }))
    const others = {
      ...asset('a.mat', material({ shader: 200, textures: { _MainTex: 'a.png' } })),
      ...asset('a.png', png(), { TextureImporter: { alphaUsage: 2 } }),
    }
    const rewritten = Object.entries(others).map(([path, each]) => [
      path,
      typeof each === 'string' ? rewrite(each) : each,
    ])
    const expected = await convert(prefab, others)
    expect(expected.layer.texture).toMatch(/^a-/)
    expect(await convert(rewrite(prefab), Object.fromEntries(rewritten))).toEqual(expected)
  })

  test('keeps a GUID that looks like a number, and names in quotes, escapes or several lines', async () => {
    const guid = '0000e000000000000000000000001234'
    const others = { 'a.mat': material({ shader: 10720 }), 'a.mat.meta': `guid: ${guid}\n` }
    for (const [written, name] of [
      ['"\\u706B"', '火'],
      ["'[a]: ''b'''", "[a]: 'b'"],
      ['long\n    name', 'long name'],
      ['007', '007'],
      ['- a -', '- a -'],
      ['@home: *', '@home: *'],
      ['__proto__', '__proto__'],
    ]) {
      const { layer } = await convert(
        file(system({ name: written, renderer: { m_Materials: [{ fileID: 2100000, guid }] } })),
        others,
      )
      expect(layer).toMatchObject({ name, blending: 'additive' })
    }
  })

  test('of an override may be a bare dash, or a number with a decimal comma', async () => {
    const text = file(
      instance(5, 'Spark.prefab', [
        [200, 'm_Name', '-'],
        [202, SIZE, '2,5'],
      ]),
    )
    expect((await convert(text, spark)).layer).toMatchObject({ name: '-', size: 2.5 })
  })

  test.each<[Files[string], RegExp]>([
    [Uint8Array.of(0, 0, 1, 7, 0, 0, 0, 22, 200), /^A\.prefab is binary.*Force Text$/],
    ['', /^A\.prefab is empty$/],
    ['version https://git-lfs.github.com/spec/v1\n', /^A\.prefab is a Git LFS pointer/],
    [
      sparkText.replace('  looping: 0', '<<<<<<< ours\n  looping: 0'),
      /^A\.prefab has an unresolved merge conflict$/,
    ],
    [sparkText.replace('maxColor: {r: 1,', 'maxColor: {r: [1,'), /^A\.prefab .*is damaged/],
    [file(system({ parent: 101 })), /^A\.prefab has a Transform that is its own parent/],
  ])('of a bad file gets its name and the cause: %#', async (content, message) => {
    expect(await errorOf(content, 'A.prefab')).toMatch(message)
  })

  test('of a prefab that is cut short is not taken for whole', async () => {
    expect((await convert(sparkText.slice(0, sparkText.indexOf('--- !u!1 &200')))).noted).toEqual([
      'dropped m_Children',
    ])
  })

  test('with no particles gives no effect, and with too many loses only the last', async () => {
    expect(await importEffects(file(gameObject({})), 'A.prefab')).toEqual([])
    const { effect, notes } = await convert(
      file(...Array.from({ length: 65 }, (_, i) => system({ name: `s${i}`, id: 10 + 10 * i }))),
    )
    expect(effect.layers).toHaveLength(64)
    expect(notes).toMatchObject([{ layer: 's64', kind: 'dropped' }])
  })
})

describe('a package', () => {
  const project = {
    ...asset(
      'Assets/Fire.prefab',
      file(system({ renderer: { m_Materials: [ref(2100000, 'Assets/a.mat')] } })),
    ),
    ...asset('Assets/a.mat', material({ shader: 200, textures: { _MainTex: 'Assets/a.png' } })),
    ...asset('Assets/a.png', png()),
  }

  test.each(['', './'])('under "%s" gives what its files give, and a bad one fails alone', async (prefix) => {
    const bytes = await unityPackage({ ...project, ...asset('Assets/Bad.prefab', new Uint8Array(9)) }, prefix)
    const [bad, fire] = await importEffects(bytes, 'P.unitypackage')
    const [loose] = await importEffects(project['Assets/Fire.prefab'], 'Assets/Fire.prefab', project)
    expect(fire).toEqual({ ...loose, source: 'P.unitypackage/Assets/Fire.prefab' })
    expect(Object.keys(fire.files)).toHaveLength(1)
    expect(bad.error).toMatch(/^P\.unitypackage\/Assets\/Bad\.prefab is binary/)
  })

  test('that another tool has packed, with backslashes or a short ending, is read', async () => {
    const entries = Object.entries(packageEntries(project))
    const whole = await tar(
      Object.fromEntries(entries.map(([name, each]) => [name.replace('/', '\\'), each])),
    )
    for (const bytes of [whole, whole.subarray(0, -512)])
      expect((await convert(await gzip(bytes), {}, 'P.unitypackage')).layer.texture).toMatch(/^a-/)
  })

  test('that is cut anywhere, before or after it was zipped, is named', async () => {
    const whole = await tar(packageEntries(project))
    const zipped = await gzip(whole)
    const cuts = [
      zipped.subarray(0, 20),
      zipped.subarray(0, zipped.length >> 1),
      zipped.subarray(0, -3),
      await gzip(whole.subarray(0, 1000)),
      await gzip(whole.subarray(0, 1024)),
      await gzip(whole.subarray(0, -1024)),
    ]
    for (const cut of cuts)
      expect(await errorOf(cut, 'P.unitypackage')).toMatch(/^P\.unitypackage is truncated or damaged/)
    expect(await errorOf(whole, 'P.unitypackage')).toMatch(/is not a Unity package/)
  })

  test('that says it is larger than 1 GB is refused unread', async () => {
    const header = Buffer.from((await tar({ 'a/asset': '' })).subarray(0, 512))
    header.write((2 ** 31).toString(8).padStart(11, '0'), 124)
    header.fill(' ', 148, 156).write(
      `${header
        .reduce((sum, byte) => sum + byte)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    )
    expect(await errorOf(await gzip(header), 'P.unitypackage')).toMatch(/unpacks to more than 1 GB/)
    const stated = Buffer.alloc(3e6)
    stated.writeUInt16BE(0x1f8b)
    stated.writeUInt32LE(2 ** 31, stated.length - 4)
    expect(await errorOf(stated, 'P.unitypackage')).toMatch(/unpacks to more than 1 GB/)
  })

  test('of more than 100,000 entries is refused', async () => {
    const header = (await tar({ 'a/preview.png': '' })).subarray(0, 512)
    expect(await errorOf(await gzip(Buffer.alloc(512 * 100_001, header)), 'P.unitypackage')).toMatch(
      /more than 100,000 entries/,
    )
  })
})
