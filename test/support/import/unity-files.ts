// Writes Unity's files, laid out as its editor lays them out.

export type Values = Record<string, unknown>

const isRecord = (value: unknown): value is Values => typeof value === 'object' && !Array.isArray(value)
const isInline = (value: Values): boolean =>
  'fileID' in value ||
  Object.entries(value).every(([key, part]) => /^[xyzwrgba]$/.test(key) && !isRecord(part))

function lines(values: Values, indent: string): string[] {
  return Object.entries(values).flatMap(([key, value]): string[] => {
    const start = `${indent}${key}:`
    if (value === undefined) return []
    if (Array.isArray(value))
      return value.length === 0 ? [`${start} []`] : [start, ...value.flatMap((each) => item(each, indent))]
    return isRecord(value) && !isInline(value)
      ? [start, ...lines(value, `${indent}  `)]
      : [`${start} ${inline(value)}`]
  })
}

function inline(value: unknown): string {
  if (!isRecord(value)) return String(value)
  return `{${Object.entries(value)
    .map(([key, part]) => `${key}: ${part}`)
    .join(', ')}}`
}

function item(value: unknown, indent: string): string[] {
  if (!isRecord(value) || isInline(value)) return [`${indent}- ${inline(value)}`]
  const [first, ...rest] = lines(value, `${indent}  `)
  return [`${indent}- ${first.trimStart()}`, ...rest]
}

const CLASSES = {
  GameObject: 1,
  Transform: 4,
  Material: 21,
  MeshRenderer: 23,
  Mesh: 43,
  Light: 108,
  ParticleSystem: 198,
  ParticleSystemRenderer: 199,
  PrefabInstance: 1001,
  Prefab: 1001,
}

export type Id = number | bigint

export const object = (kind: keyof typeof CLASSES, id: Id, values: Values, stripped = false): string =>
  [`--- !u!${CLASSES[kind]} &${id}${stripped ? ' stripped' : ''}`, ...lines({ [kind]: values }, ''), ''].join(
    '\n',
  )

export const file = (...objects: string[]): string =>
  `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${objects.join('')}`

export const guidOf = (name: string): string =>
  [...name]
    .reduce((sum, letter) => BigInt.asUintN(128, sum * 1099511628211n + BigInt(letter.charCodeAt(0))), 7n)
    .toString(16)
    .padStart(32, '0')

/** A reference within the file, or into the asset at `path`. */
export const ref = (fileID: Id, path?: string): Values =>
  path ? { fileID, guid: guidOf(path), type: 3 } : { fileID }
export const builtIn = (fileID: number): Values => ({
  fileID,
  guid: '0000000000000000f000000000000000',
  type: 0,
})

export type Files = Record<string, string | Uint8Array>

/** An asset and its `.meta`. */
export const asset = (path: string, content: string | Uint8Array, importer: Values = {}): Files => ({
  [path]: content,
  [`${path}.meta`]: `${lines({ fileFormatVersion: 2, guid: guidOf(path), ...importer }, '').join('\n')}\n`,
})

export const colorSpace = (linear: boolean): Files => ({
  'ProjectSettings/ProjectSettings.asset': `%YAML 1.1\n--- !u!129 &1\nPlayerSettings:\n  m_ActiveColorSpace: ${Number(linear)}\n`,
})

export const xyz = (x: number, y: number, z: number): Values => ({ x, y, z })
export const rgba = (r: number, g: number, b: number, a = 1): Values => ({ r, g, b, a })

export function turn(axis: 'x' | 'y' | 'z', degrees: number): Values {
  const half = (degrees * Math.PI) / 360
  return { x: 0, y: 0, z: 0, [axis]: Math.sin(half), w: Math.cos(half) }
}

/** Straight pieces through evenly spaced values. */
export function keys(...values: number[]): Values {
  const pieces = values.length - 1
  const slope = (i: number): number => (values[i + 1] - values[i]) * pieces || 0
  const m_Curve = values.map((value, i) => ({
    time: i / pieces || 0,
    value,
    inSlope: slope(i - 1),
    outSlope: slope(i),
  }))
  return { serializedVersion: 2, m_Curve }
}

/** Unity saves the parts of a MinMaxCurve that its state does not use, too. */
const minMax = (given: Values): Values => ({
  serializedVersion: 2,
  minMaxState: 0,
  scalar: 1,
  minScalar: 77,
  maxCurve: keys(7, 3),
  minCurve: keys(9, 2),
  ...given,
})
export const constant = (scalar: number): Values => minMax({ scalar })
export const range = (minScalar: number, scalar: number): Values =>
  minMax({ minMaxState: 3, minScalar, scalar })
export const curve = (maxCurve: Values, scalar = 1): Values => minMax({ minMaxState: 1, maxCurve, scalar })
export const curves = (minCurve: Values, maxCurve: Values): Values =>
  minMax({ minMaxState: 2, minCurve, maxCurve })

/** Evenly spaced colours. */
export function gradient(colors: Values[], m_Mode = 0): Values {
  const timed = colors.flatMap((color, i) => {
    const time = Math.round((65535 * i) / (colors.length - 1))
    return [
      [`key${i}`, color],
      [`ctime${i}`, time],
      [`atime${i}`, time],
    ]
  })
  return {
    ...Object.fromEntries(timed),
    m_Mode,
    m_NumColorKeys: colors.length,
    m_NumAlphaKeys: colors.length,
  }
}

export const on = (values: Values): Values => ({ enabled: 1, ...values })

export const burst = (count: number, more: Values = {}): Values => ({
  serializedVersion: 2,
  time: 0,
  countCurve: constant(count),
  cycleCount: 1,
  repeatInterval: 0.01,
  probability: 1,
  ...more,
})

export const emission = (rate: number | Values, m_Bursts: Values[] = [], more: Values = {}): Values =>
  on({
    rateOverTime: typeof rate === 'number' ? constant(rate) : rate,
    rateOverDistance: constant(0),
    m_BurstCount: m_Bursts.length,
    m_Bursts,
    ...more,
  })

export interface ObjectOptions {
  name?: string
  /** The GameObject's. Its Transform, system and renderer have the next three. */
  id?: number
  active?: boolean
  /** The id of a Transform. */
  parent?: Id
  children?: Id[]
  transform?: Values
}

export function gameObject(
  { name = 'Holder', id = 100, active = true, parent = 0, children = [], transform }: ObjectOptions,
  components = 1,
): string {
  const m_Component = Array.from({ length: components }, (_, i) => ({ component: ref(id + 1 + i) }))
  return (
    object('GameObject', id, { m_Component, m_Name: name, m_IsActive: Number(active) }) +
    object('Transform', id + 1, {
      m_GameObject: ref(id),
      m_LocalRotation: turn('x', 0),
      m_LocalPosition: xyz(0, 0, 0),
      m_LocalScale: xyz(1, 1, 1),
      ...transform,
      m_Children: children.map((child) => ref(child)),
      m_Father: ref(parent),
    })
  )
}

export interface SystemOptions extends ObjectOptions {
  /** Keys of the `InitialModule`. */
  main?: Values
  /** Keys of the ParticleSystem, modules included. */
  set?: Values
  renderer?: Values
}

/** By default: one white particle at rest, born at once in local space, which lives for 2 seconds. */
export function system({
  main,
  set,
  renderer,
  name = 'System',
  id = 100,
  ...options
}: SystemOptions = {}): string {
  return (
    gameObject({ name, id, ...options }, 3) +
    object('ParticleSystem', id + 2, {
      m_GameObject: ref(id),
      lengthInSec: 5,
      simulationSpeed: 1,
      looping: 0,
      prewarm: 0,
      playOnAwake: 1,
      autoRandomSeed: 1,
      startDelay: constant(0),
      moveWithTransform: 0,
      moveWithCustomTransform: ref(0),
      scalingMode: 1,
      randomSeed: 0,
      InitialModule: on({
        startLifetime: constant(2),
        startSpeed: constant(0),
        startColor: { minMaxState: 0, minColor: rgba(0, 1, 0), maxColor: rgba(1, 1, 1) },
        startSize: constant(1),
        startSizeY: constant(7),
        startRotationX: constant(7),
        startRotation: constant(0),
        maxNumParticles: 10000,
        gravityModifier: constant(0),
        ...main,
      }),
      ShapeModule: { enabled: 0, type: 4, angle: 25 },
      EmissionModule: emission(0, [burst(1)]),
      ForceModule: { enabled: 0, x: constant(7) },
      TriggerModule: { enabled: 0, inside: 1 },
      ...set,
    }) +
    object('ParticleSystemRenderer', id + 3, {
      m_GameObject: ref(id),
      m_Enabled: 1,
      m_Materials: [builtIn(10301)],
      m_RenderMode: 0,
      m_MaxParticleSize: 0.5,
      m_LengthScale: 2,
      m_RenderAlignment: 0,
      m_ApplyActiveColorSpace: 1,
      ...renderer,
    })
  )
}

export interface MaterialOptions {
  /** A built-in shader's fileID, or another's GUID. */
  shader: number | string
  /** Paths, or whole slots. */
  textures?: Record<string, string | Values>
  floats?: Values
  colors?: Values
  more?: Values
}

export const slot = (path: string, more?: Values): Values => ({
  m_Texture: ref(2800000, path),
  m_Scale: { x: 1, y: 1 },
  m_Offset: { x: 0, y: 0 },
  ...more,
})

export function material({ shader, textures = {}, floats = {}, colors = {}, more }: MaterialOptions): string {
  const listed = (values: Values): Values[] =>
    Object.entries(values).map(([name, value]) => ({ [name]: value }))
  const slots = Object.entries(textures).map(([name, each]) => ({
    [name]: typeof each === 'string' ? slot(each) : each,
  }))
  return file(
    object('Material', 2100000, {
      m_Name: 'Paint',
      m_Shader: typeof shader === 'number' ? builtIn(shader) : { fileID: 4800000, guid: shader, type: 3 },
      m_CustomRenderQueue: -1,
      ...more,
      m_SavedProperties: { m_TexEnvs: slots, m_Floats: listed(floats), m_Colors: listed(colors) },
    }),
  )
}

/** An override is the id of its target, a path, and a value or a reference. */
export function instance(
  id: Id,
  source: string,
  overrides: [Id, string, unknown][] = [],
  more: Values = {},
): string {
  const m_Modifications = overrides.map(([target, propertyPath, value]) => ({
    target: ref(target, source),
    propertyPath,
    value: isRecord(value) ? '' : value,
    objectReference: isRecord(value) ? value : ref(0),
  }))
  return object('PrefabInstance', id, {
    m_Modification: { m_TransformParent: ref(0), m_Modifications, m_RemovedComponents: [], ...more },
    m_SourcePrefab: ref(100100000, source),
  })
}
