import { Matrix3, Quaternion, Vector3 } from 'three'
import type { Vec3 } from '../../values/numbers.js'
import { setStart } from '../layer/birth.js'
import type { Draft } from '../layer/draft.js'
import { Frame } from '../layer/frame.js'
import { clamped } from '../layer/signal.js'
import { convertCollision } from './collision.js'
import { birthsOf, convertEmission, convertRingBuffer } from './emission.js'
import { Fields } from './fields.js'
import { convertLights } from './lights.js'
import { convertLook } from './look.js'
import { isLinear } from './material/index.js'
import { convertMotion } from './motion.js'
import { convertNoise } from './noise.js'
import { facingOf } from './renderer.js'
import { convertShape } from './shape.js'
import type { System } from './system.js'
import { ancestry, type Node } from './tree.js'
import { readCurve } from './values.js'

export const RENDERER = 199
const NEGATE_Z = /* @__PURE__ */ new Matrix3(1, 0, 0, 0, 1, 0, 0, 0, -1)
/** The longest that Unity's editor lets a particle live, in seconds. */
const LONGEST_LIFE = 100_000
/** The script of the ParticleEffectForUGUI package, which turns renderers off and draws their particles itself. */
const UI_PARTICLE = '16f0b0b6d0b7542bfbd20a3e05b04ff1'

const NEED_A_SCENE = {
  ExternalForcesModule: 'Wind zones and force fields belong to the scene; give it `forces`.',
  TriggerModule: 'Triggers belong to the scene and its scripts.',
  LifetimeByEmitterSpeedModule: 'Lifetimes do not depend on the emitter’s speed.',
}

/** The scale of the whole system, and the scale of its birth positions alone. */
function scalesOf(node: Node, scalingMode: number): [Vector3, Vec3] {
  if (scalingMode === 1) return [node.scale, [1, 1, 1]]
  const unturned = node.world
    .clone()
    .setPosition(0, 0, 0)
    .premultiply(node.world.clone().makeRotationFromQuaternion(new Quaternion().copy(node.rotation).invert()))
  const world = new Vector3(unturned.elements[0], unturned.elements[5], unturned.elements[10])
  return scalingMode === 2 ? [new Vector3(1, 1, 1), world.toArray()] : [world, [1, 1, 1]]
}

function isLocal(draft: Draft, fields: Fields): boolean {
  const space = fields.get('moveWithTransform')
  const isOld = !fields.has('moveWithCustomTransform')
  if (isOld ? space.value(1) !== 1 : space.value() === 1) return false
  if (space.value() === 2)
    draft.approximated('moveWithTransform', 'Its custom space is played as the system’s own.')
  // A local layer does not count the moves of its effect.
  const { timed, byDistance } = birthsOf(fields)
  if (!byDistance) return true
  if (timed) draft.dropped('rateOverDistance', 'In local space, moving the effect makes no births.')
  else draft.approximated('moveWithTransform', 'It is played in world space, where moving it makes births.')
  return timed
}

export interface Converted {
  system: System
  /** Compared part by part: the lower is drawn first. */
  order: number[]
}

export async function convertSystem(
  given: Pick<System, 'project' | 'tree' | 'node' | 'draft' | 'fields' | 'setOffBy'>,
): Promise<Converted> {
  const { project, node, draft, fields, setOffBy } = given
  const main = fields.get('InitialModule')
  const component = node.components.find(({ classId }) => classId === RENDERER)
  const renderer = component?.fields ?? new Fields({})
  const facing = facingOf(fields, renderer)
  // Files from before there was a choice scaled only the shape.
  const [scale, stretch] = scalesOf(node, fields.number('scalingMode', 2))
  const frame = new Frame(
    draft,
    { position: new Vector3().setFromMatrixPosition(node.world), rotation: node.rotation, scale },
    {
      // A sub-emitter's particles do not follow the particle that set them off, as a local play's would.
      local: setOffBy.size === 0 && isLocal(draft, fields),
      handedness: NEGATE_Z,
      axes:
        facing === 'fixed'
          ? 'system'
          : facing === 'flat' || facing === 'upright' || setOffBy.has('collision')
            ? 'effect'
            : undefined,
    },
  )
  const lifetime = clamped(readCurve(main.get('startLifetime'), 5), 0, LONGEST_LIFE)
  const [speed, size] = [readCurve(main.get('startSpeed'), 5), readCurve(main.get('startSize'), 1)]
  const linear = await isLinear(project, renderer)
  const system: System = { ...given, main, renderer, frame, linear, lifetime, speed, size }

  convertEmission(system)
  const order = [
    renderer.number('m_SortingLayer'),
    renderer.number('m_SortingOrder'),
    0,
    -renderer.number('m_SortingFudge'),
  ]
  setStart(draft, 'lifetime', lifetime, 'startLifetime')
  setStart(draft, 'speed', speed, 'startSpeed')
  await convertShape(system, stretch)
  convertMotion(system)
  convertNoise(system)
  convertCollision(system)
  const inCanvas = ancestry(node).some(({ components }) =>
    components.some((each) => each.fields.get('m_Script').guid === UI_PARTICLE),
  )
  order[2] = await convertLook(system, !!component && (renderer.flag('m_Enabled', true) || inCanvas))
  await convertLights(system)
  // A hidden layer's lights are out too.
  if (draft.config.visible === false && draft.config.light) draft.set({ visible: true, sizeAxes: [0, 0, 0] })
  convertRingBuffer(system)
  for (const [key, message] of Object.entries(NEED_A_SCENE))
    if (fields.module(key)) draft.dropped(key, message)
  return { system, order }
}
