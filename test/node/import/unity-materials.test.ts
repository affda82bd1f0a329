import { decode } from 'fast-png'
import { encode as encodeJpeg } from 'jpeg-js'
import { DataTexture, FloatType, RGBAFormat, type Mesh } from 'three'
import { EXRExporter } from 'three/addons/exporters/EXRExporter.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { describe, expect, test } from 'vitest'
import { fbx, png, psd, QUARTERS, tga, tiff } from '../../support/import/asset-files.js'
import {
  asset,
  builtIn,
  colorSpace,
  curve,
  file,
  guidOf,
  keys,
  material,
  object,
  on,
  ref,
  rgba,
  slot,
  type Files,
  type MaterialOptions,
  type SystemOptions,
  type Values,
} from '../../support/import/unity-files.js'
import { convertSystem, curveAt, expectNear, type Converted } from './support.js'

const URP = '0406db5a14f94604a8c57ccfbc9f3b46'
const NOVA = '1bc5c6a70411243779ce486a98012125'
const pictures = { ...asset('main.png', png()), ...asset('stale.png', png([9, 9, 9, 9], 1)) }

const painted = (paint: MaterialOptions | string, others: Files = {}, options: SystemOptions = {}) =>
  convertSystem(
    { ...options, renderer: { m_Materials: [ref(2100000, 'a.mat')], ...options.renderer } },
    { ...asset('a.mat', typeof paint === 'string' ? paint : material(paint)), ...pictures, ...others },
  )
const pixelsOf = ({ files }: Converted, url: unknown): number[] => [...decode(files[url as string]).data]
const MAIN = expect.stringMatching(/^main-\w{8}\.png$/)

describe('a shader that is known', () => {
  const stale = { _MainTex: 'stale.png', _BaseMap: 'stale.png' }
  const colors = { _TintColor: rgba(0.5, 0.1, 0, 0.25), _Color: rgba(0, 1, 0), _BaseColor: rgba(0, 0, 1) }

  test.each<[number | string, Values, string, object]>([
    [
      200,
      { _InvFade: 2 },
      '_MainTex',
      { blending: 'additive', color: '#ff3300', opacity: 0.5, depthFade: 0.5, nearFade: 0 },
    ],
    [203, {}, '_MainTex', { color: '#ff3300', opacity: 0.5 }],
    [202, {}, '_MainTex', { blending: 'screen' }],
    [205, {}, '_MainTex', { blending: 'multiply' }],
    [207, {}, '_MainTex', { blending: 'premultiplied' }],
    [10720, { _InvFade: 2 }, '_MainTex', { blending: 'additive' }],
    [10751, { _Cutoff: 0.3 }, '_MainTex', { blending: 'cutout', alphaTest: 0.3 }],
    [10752, {}, '_MainTex', { blending: 'cutout', alphaTest: 0 }],
    [10753, {}, '_MainTex', { color: '#00ff00' }],
    [211, { _Mode: 5 }, '_MainTex', { blending: 'subtractive', color: '#00ff00' }],
    [
      210,
      { _Mode: 2, _CameraFadingEnabled: 1, _CameraFarFadeDistance: 3 },
      '_MainTex',
      { color: '#00ff00', lit: true, nearFade: 3 },
    ],
    [
      URP,
      { _Surface: 1, _Blend: 2, _SoftParticlesEnabled: 1, _SoftParticlesFarFadeDistance: 2 },
      '_BaseMap',
      { blending: 'additive', color: '#0000ff', depthFade: 2, nearFade: 0 },
    ],
    [URP, { _Surface: 0, _Blend: 2 }, '_BaseMap', { blending: 'cutout', alphaTest: 0, color: '#0000ff' }],
    [
      NOVA,
      { _RenderType: 2, _TransparentBlendMode: 1, _TintAreaMode: 1 },
      '_BaseMap',
      { blending: 'additive', color: '#801a00', opacity: 0.25 },
    ],
  ])('%s with %o takes its own properties and no others', async (shader, floats, map, expected) => {
    const { layer, notes, files } = await painted({
      shader,
      floats,
      colors,
      textures: { ...stale, [map]: 'main.png' },
    })
    expect(layer).toEqual({
      name: 'System',
      bursts: [{ count: 1 }],
      duration: 5,
      speed: 0,
      size: 1,
      space: 'local',
      texture: MAIN,
      ...expected,
    })
    expect([notes, files]).toEqual([[], { [layer.texture as string]: pictures['main.png'] }])
  })

  test('puts what is brighter than white into the intensity', async () => {
    expect((await painted({ shader: URP, colors: { _BaseColor: rgba(8, 0, 4) } })).layer).toMatchObject({
      color: '#ff00bc',
      intensity: 8,
    })
  })

  test('of URP means a linear project, where the settings are not there to say', async () => {
    const options = {
      main: { startColor: { maxColor: rgba(0.2, 0.2, 0.2) } },
      renderer: { m_ApplyActiveColorSpace: 0 },
    }
    expect((await painted({ shader: URP }, {}, options)).layer.color).toBe('#7c7c7c')
    expect((await painted({ shader: URP }, colorSpace(false), options)).layer.color).toBe('#333333')
  })

  test('tiles its texture, and culls the faces of a mesh', async () => {
    const _BaseMap = slot('main.png', { m_Scale: { x: 2, y: 3 }, m_Offset: { x: 0.5, y: 0 } })
    const { layer } = await painted(
      { shader: URP, textures: { _BaseMap }, floats: { _Cull: 1 } },
      {},
      { renderer: { m_RenderMode: 4, m_Mesh: builtIn(10207) } },
    )
    expect(layer).toMatchObject({ uv: { repeat: [2, 3], offset: [0.5, 0] }, side: 'back' })
  })

  test('is read from the repeated keys of an old material, and through a variant', async () => {
    const pair = (name: string, second: string) =>
      `      data:\n        first:\n          name: ${name}\n        second:${second}\n`
    const texture = (path: string) =>
      `\n          m_Texture: {fileID: 2800000, guid: ${guidOf(path)},\n            type: 3}`
    const old = `${file(object('Material', 2100000, { m_Shader: builtIn(200) }))}  m_SavedProperties:\n    m_TexEnvs:\n${pair('_MainTex', texture('main.png'))}${pair('_BumpMap', texture('stale.png'))}    m_Floats: {}\n    m_Colors:\n${pair('_TintColor', ' {r: .5, g: 0, b: 0, a: .5}')}`
    expect((await painted(old)).layer).toMatchObject({
      texture: MAIN,
      color: '#ff0000',
      blending: 'additive',
    })
    const variant = {
      shader: 200,
      colors: { _TintColor: rgba(0, 0.5, 0, 0.5) },
      more: { m_Parent: ref(2100000, 'old.mat') },
    }
    expect((await painted(variant, asset('old.mat', old))).layer).toMatchObject({
      texture: MAIN,
      color: '#00ff00',
    })
  })

  test("NOVA scrolls and dissolves by the system's custom data", async () => {
    const floats = {
      _BaseMapOffsetYCoord: 11,
      _AlphaTransitionMode: 2,
      _DissolveSharpness: 1,
      _AlphaTransitionProgress: 0.25,
      _AlphaTransitionProgressCoord: 2,
    }
    const CustomDataModule = on({
      mode0: 1,
      vector0_1: curve(keys(0, -2)),
      mode1: 1,
      vector1_0: curve(keys(0, 0.5)),
    })
    const textures = { _BaseMap: 'main.png', _AlphaTransitionMap: 'main.png' }
    const converted = await painted(
      { shader: NOVA, floats, textures },
      {},
      { set: { CustomDataModule }, renderer: { m_UseCustomVertexStreams: 1 } },
    )
    const { uv, dissolve } = converted.layer
    expect([uv, converted.notes]).toEqual([{ offsetYOverLife: [0, -2] }, []])
    expectNear(
      [0, 1].map((t) => curveAt(dissolve!.overLife, t)),
      [0.25, 0.75],
    )
    expect(pixelsOf(converted, dissolve!.texture).filter((_, i) => i % 4 === 0)).toEqual([255, 0, 0, 255])
  })
})

describe('a shader that is not known', () => {
  const shader = guidOf('Own.shader')
  const textures = { _NoiseTex: 'stale.png', _Picture: 'main.png' }

  test.each<[string, string, Values, string | undefined]>([
    [
      'its Blend line',
      'Shader "Own" { // Blend DstColor Zero\n Pass { Blend SrcAlpha One } }',
      { _DstBlend: 10 },
      'additive',
    ],
    ['the properties that the line names', 'Blend [_From] [_To]', { _From: 2, _To: 0 }, 'multiply'],
    ["a graph's alpha mode", '{ "m_AlphaMode": 2 }', {}, 'additive'],
    ['_DstBlend', '', { _DstBlend: 1 }, 'additive'],
    ['nothing', '', {}, undefined],
  ])('takes its blending from %s, and leaves a note', async (_, source, floats, blending) => {
    const { layer, noted } = await painted(
      { shader, textures, floats },
      source ? asset('Own.shader', source) : {},
    )
    expect([layer.texture, layer.blending, noted]).toEqual([MAIN, blending, ['approximated shader']])
  })

  test('is not hidden by a tint with no alpha, nor drawn as a black square', async () => {
    const grey = png(
      [0, 0, 0, 0, 255, 0, 0, 0, 0].flatMap((level) => [level, level, level, 255]),
      3,
    )
    const { layer } = await painted(
      { shader, textures, colors: { _Color: rgba(1, 0, 0, 0) } },
      asset('main.png', grey),
    )
    expect([layer.color, layer.opacity, layer.alphaFrom]).toEqual(['#ff0000', undefined, 'brightness'])
    expect((await painted({ shader, textures })).layer.alphaFrom).toBeUndefined()
  })
})

describe('a texture', () => {
  const pictured = (path: string, content: Files[string], importer?: Values) =>
    painted(
      { shader: 10721, textures: { _MainTex: path } },
      asset(path, content, importer && { TextureImporter: importer }),
    )

  test.each([
    ['a.tga', tga()],
    ['a.psd', psd(false)],
    ['packed.psd', psd(true)],
    ['a.tif', tiff()],
  ])('in %s becomes a PNG, the right way up', async (path, bytes) => {
    const converted = await pictured(path, bytes)
    expect(converted.notes).toEqual([])
    expect(pixelsOf(converted, converted.layer.texture)).toEqual(QUARTERS)
  })

  test('in an EXR is encoded as sRGB', async () => {
    // three's textures of data have their bottom row first.
    const texture = new DataTexture(
      Float32Array.of(0, 0, 1, 1, 0.214, 9, 0, 0.5),
      1,
      2,
      RGBAFormat,
      FloatType,
    )
    const converted = await pictured('a.exr', await new EXRExporter().parse(texture, { type: FloatType }))
    expectNear(pixelsOf(converted, converted.layer.texture), [127, 255, 0, 128, 0, 0, 255, 255], 1)
  })

  test('in a JPEG is copied, unless its alpha comes from its grey', async () => {
    const jpeg = new Uint8Array(
      encodeJpeg({ width: 1, height: 1, data: [128, 128, 128, 255] as never }, 100).data,
    )
    expect(Object.entries((await pictured('a.jpg', jpeg, { alphaUsage: 0 })).files)).toEqual([
      [expect.stringMatching(/\.jpg$/), jpeg],
    ])
    const converted = await pictured('a.jpg', jpeg, { alphaUsage: 2 })
    expectNear(pixelsOf(converted, converted.layer.texture), [128, 128, 128, 128], 1)
  })

  test.each<[string, Files[string], RegExp]>([
    [
      'lfs.png',
      'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n',
      /lfs\.png is a Git LFS pointer/,
    ],
    ['cut.png', png().subarray(0, 40), /cut\.png is a PNG that is cut short/],
    [
      'vast.tga',
      Uint8Array.of(0, 0, 2, ...Array(9).fill(0), 255, 255, 255, 255, 32, 8, 0),
      /vast\.tga .* 65535 by 65535/,
    ],
    ['odd.dds', 'DDS |', /odd\.dds is not a PNG/],
  ])('that cannot be read, as %s, is named, and a disc is drawn', async (path, content, message) => {
    const { layer, notes } = await pictured(path, content)
    expect([layer.texture, notes]).toEqual([
      undefined,
      [{ layer: 'System', setting: 'material', kind: 'dropped', message: expect.stringMatching(message) }],
    ])
  })

  test('that is missing is named by its GUID or its file', async () => {
    const paint = { shader: 200, textures: { _MainTex: 'gone.png' } }
    expect((await painted(paint)).notes[0].message).toContain(guidOf('gone.png'))
    const meta = { 'gone.png.meta': asset('gone.png', '')['gone.png.meta'] }
    expect((await painted(paint, meta)).notes[0].message).toContain('gone.png is missing')
  })

  test('gives its sprites to one sheet, in the order of the list', async () => {
    const rect = (internalID: number, x: number, y: number) => ({
      name: `s${x}`,
      rect: { x, y, width: 1, height: 1 },
      internalID,
    })
    const importer = {
      TextureImporter: { spriteMode: 2, spriteSheet: { sprites: [rect(-5, 0, 1), rect(6, 1, 0)] } },
    }
    const UVModule = on({ mode: 1, sprites: [6, -5].map((id) => ({ sprite: ref(id, 'main.png') })) })
    const converted = await painted({ shader: 10721 }, asset('main.png', png(), importer), {
      set: { UVModule },
    })
    expect(converted.layer.flipbook).toEqual({ columns: 2 })
    expect(pixelsOf(converted, converted.layer.texture)).toEqual([255, 255, 0, 255, 255, 0, 0, 255])
  })
})

describe('a mesh', () => {
  const triangle = { name: 'Shard', corners: [100, 0, 0, 0, 200, 0, 0, 0, 300], uv: [0, 0, 1, 0, 0, 0.25] }

  async function meshOf(m_Mesh: Values, others: Files = {}) {
    const { layer, files, notes } = await convertSystem({ renderer: { m_RenderMode: 4, m_Mesh } }, others)
    expect(notes).toEqual([])
    const { scene } = await new GLTFLoader().parseAsync(
      new Uint8Array(files[(layer.geometry as { url: string }).url]).buffer,
      '',
    )
    const { attributes } = (scene.children[0] as Mesh).geometry.toNonIndexed()
    return (name: string): number[] => [...attributes[name].array]
  }

  test('from an FBX is half turned about y and scaled, without its node, and keeps its alpha', async () => {
    const colors = [1, 0, 0, 1, 0, 1, 0, 0.5, 1, 1, 1, 0]
    const model = asset('a.fbx', fbx({ ...triangle, colors }), {
      ModelImporter: { meshes: { globalScale: 2, useFileScale: 1 } },
    })
    const read = await meshOf(ref(4300000, 'a.fbx'), model)
    expectNear(read('position'), [-2, 0, 0, 0, 4, 0, 0, 0, -6])
    expectNear(read('uv'), [0, 1, 1, 1, 0, 0.75])
    expectNear(read('color'), colors)
  })

  // The long ids are those that Unity gives to meshes of these names.
  test.each([
    ['Cube', -5495902117074765545n, {}],
    ['fbx_eff_grd_half_helix_0001', -3128896923324860253n, {}],
    ['Named', 4300000, { fileIDToRecycleName: { 4300000: 'Named' } }],
  ])('is picked from several by its id, as %s', async (name, id, ModelImporter) => {
    const model = asset('a.fbx', fbx(triangle, { name, corners: [0, 0, 0, 0, 700, 0, 0, 0, 100] }), {
      ModelImporter,
    })
    expect(Math.max(...(await meshOf(ref(id, 'a.fbx'), model))('position'))).toBeCloseTo(7)
  })

  test.each([
    [10206, [1, 2, 1]],
    [10208, [1, 2, 1]],
    [10209, [10, 0, 10]],
    [10210, [1, 1, 0]],
  ])('built in as %i has its size', async (id, size) => {
    const places = (await meshOf(builtIn(id)))('position')
    expectNear(
      [0, 1, 2].map((axis) => 2 * Math.max(...places.filter((_, i) => i % 3 === axis))),
      size,
    )
  })

  test('that Unity has saved itself is mirrored in z, and still faces the same side', async () => {
    const hex = (array: ArrayBufferView) => Buffer.from(array.buffer).toString('hex')
    const m_Channels = [{ stream: 0, offset: 0, format: 0, dimension: 3 }]
    const m_VertexData = {
      m_VertexCount: 3,
      m_Channels,
      _typelessdata: hex(Float32Array.of(0, 0, 1, 0, 1, 1, 1, 0, 1)),
    }
    const saved = file(
      object('Mesh', 4300000, {
        m_Name: 'Own',
        m_IndexFormat: 0,
        m_IndexBuffer: hex(Uint16Array.of(0, 1, 2)),
        m_VertexData,
      }),
    )
    const read = await meshOf(ref(4300000, 'a.asset'), asset('a.asset', saved))
    expectNear(read('position'), [1, 0, -1, 0, 1, -1, 0, 0, -1])
    expectNear(read('normal').slice(0, 3), [0, 0, 1])
  })

  test('that cannot be read is named', async () => {
    const { notes } = await convertSystem(
      { renderer: { m_RenderMode: 4, m_Mesh: ref(4300000, 'a.fbx') } },
      asset('a.fbx', 'nonsense'),
    )
    expect(notes).toMatchObject([
      {
        setting: 'm_Mesh',
        kind: 'dropped',
        message: expect.stringContaining('a.fbx could not be read as FBX'),
      },
    ])
  })
})

test("a particle shader's switches do nothing once the material has another shader", async () => {
  const floats = { _Mode: 2, _SoftParticlesEnabled: 1, _SoftParticlesFarFadeDistance: 3 }
  expect((await painted({ shader: 211, floats })).layer.depthFade).toBe(3)
  expect((await painted({ shader: 46, floats })).layer.depthFade).toBeUndefined()
})

describe('a shader graph', () => {
  const graph = asset('a.shadergraph', '{ "m_AlphaMode": 2, "names": ["Color_3F2A", "_EdgeColor"] }')

  test('takes its one colour for the tint, and its custom data is noted', async () => {
    const colors = { _Color: rgba(0, 0, 1), _EdgeColor: rgba(0, 1, 0), Color_3F2A: rgba(1, 0, 0) }
    const { layer, noted } = await painted({ shader: guidOf('a.shadergraph'), colors }, graph, {
      set: { CustomDataModule: on({ mode0: 1 }) },
    })
    expect([layer.color, noted]).toEqual([
      '#ff0000',
      ['approximated shader', 'approximated CustomDataModule'],
    ])
  })

  test('may be its own material', async () => {
    const m_Materials = [ref(-876546973899608171n, 'a.shadergraph')]
    const { layer, noted } = await convertSystem({ renderer: { m_Materials } }, graph)
    expect([layer.blending, noted]).toEqual(['additive', ['approximated shader']])
  })
})

test('a material within a model is named as such', async () => {
  const renderer = { m_Materials: [ref(2100000, 'a.fbx')] }
  const { notes } = await convertSystem({ renderer }, asset('a.fbx', 'Kaydara FBX Binary'))
  expect(notes).toMatchObject([
    { kind: 'dropped', message: expect.stringContaining('within the model a.fbx') },
  ])
})
