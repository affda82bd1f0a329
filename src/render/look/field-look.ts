import type { BufferGeometry } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import { byStage } from '../../simulation/displacement.js'
import type { SimulationFeature } from '../../simulation/feature.js'
import type { Attribute } from '../../simulation/pool/attributes.js'
import type { Look, LookContext, Primitive, RenderFeature, Uniform } from '../feature.js'
import { commonLook, quadLook, spriteLook } from './core-looks.js'
import { curveTexture, type CurveRow } from './curve-texture.js'
import type { Keep } from './resources.js'

export type LookFeature = SimulationFeature & RenderFeature

/** A look, and the name of the feature that gave it. */
export interface NamedLook extends Look {
  name?: string
}

/** The looks that apply to one mesh, in the order in which their code runs, and what they add up to. */
export interface MeshLook {
  looks: NamedLook[]
  primitive: Primitive
  /** Only those that are on. */
  flags: Record<string, true>
  uniforms: Record<string, Uniform>
  /** What `kitCurves` holds. */
  curves: CurveRow[]
}

/** All that a config says about how to draw a field. */
export interface FieldLook {
  config: ResolvedConfig
  looks: NamedLook[]
  /** The particles' own mesh. */
  main: MeshLook
  /** By the name of a feature with `ownMesh`. */
  extras: Map<string | undefined, MeshLook>
  /** What the looks' features keep for each particle. */
  values: Attribute[]
  /** Those of the `values` that must be uploaded. The rest are at their `initial` for every particle. */
  stored: readonly Attribute[]
  needsVelocity: boolean
  animated: boolean
  order: Look['order']
  ended: Look['ended']
  hidesParticles: boolean
  materialOverride: Look['materialOverride']
}

export function combine(looks: NamedLook[], keep: Keep): MeshLook {
  const merged = <Key extends 'flags' | 'uniforms' | 'curves'>(key: Key): NonNullable<Look[Key]> =>
    Object.assign({}, ...looks.map((look) => look[key]))
  const [flags, uniforms, named] = [merged('flags'), merged('uniforms'), merged('curves')]
  let curves: CurveRow[] = []
  if (Object.keys(named).length > 0) [uniforms.kitCurves, curves] = curveTexture(named, keep)
  flags.KEYED = looks.some((look) => look.needsKey) || curves.some(({ blends }) => blends)
  return {
    looks,
    primitive: looks.findLast((look) => look.primitive)!.primitive!,
    flags: Object.fromEntries(Object.entries(flags).flatMap(([name, on]) => (on ? [[name, true]] : []))),
    uniforms,
    curves,
  }
}

/** Asks each feature for its look, and sorts the answers by mesh. */
export function createFieldLook(
  features: readonly LookFeature[],
  config: ResolvedConfig,
  context: LookContext,
  quad: BufferGeometry,
): FieldLook {
  const shared: NamedLook[] = [commonLook(config)]
  const extras: NamedLook[] = []
  const values: Attribute[] = []
  const stored: Attribute[] = []
  let primitive: NamedLook | undefined
  for (const feature of byStage(features)) {
    const given = feature.look?.(config as never, context)
    if (!given) continue
    const look = { ...given, name: feature.name }
    const { values: own = [] } = feature
    const { attributes = [] } = given
    values.push(...own, ...attributes)
    stored.push(...(own.length > 0 && context.uses(own) ? own : []), ...attributes)
    if (!look.primitive) shared.push(look)
    else if (feature.ownMesh) extras.push(look)
    else primitive = look
  }
  const sprite = context.texture('texture', config.texture, {
    repeat: shared.some((look) => look.repeats),
    raw: config.blending === 'premultiplied',
  })
  const ownAspect = sprite ? shared.reduce((all, look) => all * (look.aspectScale ?? 1), sprite.aspect) : 1
  primitive ??= features.reduce<NamedLook>(
    (before, { name, reshapeQuad }) => {
      const look = reshapeQuad?.(before, { looks: shared, sprite }, config as never, context)
      return look ? { ...look, name } : before
    },
    { ...quadLook(config, config.aspect ?? ownAspect, quad), name: 'quad' },
  )
  const looks = [...shared, primitive, ...extras]
  const needsVelocity = looks.some((look) => look.needsVelocity)
  const order = looks.find((look) => look.order)?.order
  shared.push({ flags: { VELOCITY: needsVelocity, SORTED: order } })
  const forExtras = shared.filter((look) => !look.particleOnly)
  return {
    config,
    looks,
    main: combine([...shared, sprite ? spriteLook(sprite) : {}, primitive], context.keep),
    extras: new Map(extras.map((look) => [look.name, combine([...forExtras, look], context.keep)])),
    values,
    stored,
    needsVelocity,
    animated: looks.some((look) => look.animated),
    order,
    ended: looks.find((look) => look.ended)?.ended,
    hidesParticles: looks.some((look) => look.hidesParticles),
    materialOverride: looks.find((look) => look.materialOverride)?.materialOverride,
  }
}
