import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import { decodeText } from '../../values/text.js'
import { absenceOf, type FileSet } from '../file-set.js'
import { setStart } from '../layer/birth.js'
import { Draft, uniqueNames } from '../layer/draft.js'
import { finish, type Conversion } from '../layer/finish.js'
import { Frame, type Pose } from '../layer/frame.js'
import { clamped, least } from '../layer/signal.js'
import { messageOf, NoParticles } from '../result.js'
import { convertEmission } from './emission.js'
import { behaviorsOf, FLAT, FRAME_RATE, MESH, TRAIL, UPRIGHT, type Emitter } from './emitter.js'
import { Generators } from './generators.js'
import { Json } from './json.js'
import { convertLook } from './look.js'
import { motions } from './motion.js'
import { convertShape } from './shape.js'

const DEEPEST = 256
const LINK = 'EmitSubParticleSystem'
/** The behaviours that the shape, the look and the links between layers take care of. */
const CONVERTED_ELSEWHERE =
  /^(Color|Size|Rotation)(OverLife|BySpeed)$|^(Rotation3D|Frame)OverLife$|^WidthOverLength$|^ChangeEmitDirection$|^EmitSubParticleSystem$/

interface Placed {
  node: Json
  world: Matrix4
}

function matrixOf(node: Json): Matrix4 {
  const matrix = new Matrix4()
  if (node.get('matrix').present)
    return matrix.fromArray(matrix.elements.map((part, i) => node.get('matrix').number(String(i), part)))
  const turn = new Quaternion().setFromEuler(new Euler(...node.vector('rotation')))
  return matrix.compose(
    new Vector3(...node.vector('position')),
    turn,
    new Vector3(...node.vector('scale', [1, 1, 1])),
  )
}

/** The visible nodes, each before its children. */
function* nodesOf(node: Json, parent = new Matrix4(), depth = 0): Generator<Placed> {
  if (depth > DEEPEST) throw new Error(`nests objects more than ${DEEPEST} deep`)
  if (!node.flag('visible', true)) return
  const world = matrixOf(node).premultiply(parent)
  yield { node, world }
  for (const child of node.list('children')) yield* nodesOf(child, world, depth + 1)
}

function poseOf(world: Matrix4): Pose {
  const pose = { position: new Vector3(), rotation: new Quaternion(), scale: new Vector3() }
  world.decompose(pose.position, pose.rotation, pose.scale)
  return pose
}

/** Most of a project's JSON is something else, and need not even be valid. */
export const looksLikeQuarks = (text: string): boolean =>
  /"type"\s*:\s*"ParticleEmitter"|"generator"\s*:\s*"Object3D\.toJSON"/.test(text)

function readFile(bytes: Uint8Array | undefined): Json {
  const absence = absenceOf(bytes)
  if (absence) throw bytes ? new NoParticles(absence) : new Error(absence)
  const text = decodeText(bytes!)
  if (!looksLikeQuarks(text)) throw new NoParticles()
  try {
    return new Json(JSON.parse(text))
  } catch (error) {
    throw new Error(`is cut short, or is not JSON (${messageOf(error).replace(/\s+/g, ' ')})`, {
      cause: error,
    })
  }
}

function convertLinks({ ps, draft, lifetime }: Emitter, names: ReadonlyMap<string, Emitter>): void {
  for (const link of behaviorsOf(ps, LINK)) {
    const child = names.get(link.text('subParticleSystem'))
    if (!child) {
      draft.dropped(LINK, 'The emitter that it names is not in the file.')
      continue
    }
    const on = (['death', 'birth', 'update'] as const)[link.number('mode', 2)] ?? 'update'
    const probability = Math.max(0, Math.min(1, link.number('emitProbability', 1)))
    const { name, rate, duration } = child.draft.config
    draft.add('subEmitters', {
      on,
      field: name,
      play: true,
      rate: on === 'update' ? FRAME_RATE : undefined,
      probability,
      inheritColor: false,
    })
    const { angle, spin, orientation, angularVelocity } = draft.config
    if (link.flag('useVelocityAsBasis') || ps.number('renderMode') === TRAIL)
      draft.approximated(`${LINK}.useVelocityAsBasis`, `"${name}" is not turned along its parent’s velocity.`)
    else if ([angle, spin, orientation, angularVelocity].flat(2).some(Boolean))
      draft.approximated(LINK, `"${name}" is not turned with its parent.`)
    if (on === 'birth' && rate && duration! > least(lifetime))
      draft.approximated(LINK, `"${name}" stops when its parent dies.`)
  }
}

/** The effect of a three.quarks file. An error follows the file's name. */
export async function convertQuarks(files: FileSet, path: string): Promise<Conversion> {
  const file = readFile(files.read(path))
  const nodes = [...nodesOf(file.get('object'))]
  const placed = nodes.filter(({ node }) => node.text('type') === 'ParticleEmitter' && node.get('ps').present)
  if (placed.length === 0) throw new NoParticles()

  const whole = new Draft('')
  const cues = nodes.flatMap(({ node }) => node.list('animationData'))
  if (cues.some((cue) => cue.text('type') !== 'ps'))
    whole.dropped('animationData', 'Only the cues of particle systems are played.')
  for (const { node } of nodes)
    if (/Mesh$|^(Sprite|Points|Line)|Light$/.test(node.text('type')))
      whole.dropped(node.text('type'), `"${node.text('name')}" is not a particle system.`)

  // A sub-emitter that is not kept for that plays by itself too, which takes a layer of its own.
  const parentOf = ({ node }: Placed): Placed | undefined =>
    placed.find((each) =>
      behaviorsOf(each.node.get('ps'), LINK).some(
        (link) => link.text('subParticleSystem') === node.text('uuid'),
      ),
    )
  const plays = placed.flatMap((each) => {
    const parent = parentOf(each)
    return [
      ...(parent && each.node.get('ps').flag('onlyUsedByOther') ? [] : [{ ...each, parent: undefined }]),
      ...(parent ? [{ ...each, parent }] : []),
    ]
  })
  const names = uniqueNames(plays.map(({ node }) => node.text('name') || 'emitter'))
  const emitters: Emitter[] = []
  const children = new Map<string, Emitter>()
  for (const [i, { node, world, parent }] of plays.entries()) {
    const ps = node.get('ps')
    const draft = new Draft(names[i])
    const read = new Generators(draft)
    const mode = ps.number('renderMode')
    // A sub-emitter takes its parent's frame, and not its own.
    const inherited =
      parent &&
      (parent.node.get('ps').flag('worldSpace') ? new Matrix4() : parent.world.clone().setPosition(0, 0, 0))
    const frame = new Frame(draft, poseOf(inherited ?? world), {
      local: !ps.flag('worldSpace'),
      axes: mode === MESH ? 'system' : mode === FLAT || mode === UPRIGHT ? 'effect' : undefined,
    })
    const lifetime = clamped(read.value(ps.get('startLife'), 5), 0)
    const emitter: Emitter = {
      file,
      files,
      path,
      ps,
      draft,
      frame,
      read,
      lifetime,
      speed: read.value(ps.get('startSpeed')),
    }
    setStart(draft, 'lifetime', lifetime, 'startLife')
    convertShape(emitter)
    for (const behavior of ps.list('behaviors')) {
      const type = behavior.text('type')
      if (Object.hasOwn(motions, type)) motions[type](emitter, behavior)
      else if (!CONVERTED_ELSEWHERE.test(type)) draft.dropped(type, 'This behaviour is not known.')
    }
    await convertLook(emitter)
    convertEmission(
      emitter,
      !!parent,
      parent ? undefined : cues.find((cue) => cue.text('targetUUID') === node.text('uuid')),
    )
    if (!parent && ps.flag('onlyUsedByOther')) draft.set({ autoPlay: false })
    if (parent) children.set(node.text('uuid'), emitter)
    emitters.push(emitter)
  }
  for (const emitter of emitters) convertLinks(emitter, children)
  const drafts = emitters
    .sort((a, b) => a.ps.number('renderOrder') - b.ps.number('renderOrder'))
    .map(({ draft }) => draft)
  return finish(drafts, whole.notes, { layer: 'ParticleEmitter', link: LINK })
}
