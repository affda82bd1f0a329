// The twin of the CPU's births, with a thread for each.
import { bool, Break, float, If, Loop, mix, select, uint, uvec4, vec3, vec4 } from 'three/tsl'
import * as channel from '../../math/random.js'
import { HOME, type Attribute } from '../../simulation/pool/attributes.js'
import { asBits, asFloat, toHalf } from '../../tsl/bits.js'
import { hash, keyOf, nextKey, random } from '../../tsl/random.js'
import { firstPassing } from '../../tsl/search.js'
import { aim, type ShapePoint } from '../../tsl/shape.js'
import { half } from '../../tsl/slots.js'
import type { Bool, Float, Uint, Vec3 } from '../../tsl/types.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import type { WordList } from '../compute/word-list.js'
import { columnTwins, twinsOf } from '../twins.js'
import * as layout from './batch-layout.js'
import type { Program } from './kernel.js'
import { orderPoint, transformPoint } from './placed-shape.js'
import { particleAt, type HasBuffers, type ParticleSlot } from './particle.js'

/** A member that dies this often within one step is born at its very end. */
const MAX_RESPAWNS = 4

/** What the birth kernel reads. */
export interface BirthState extends HasBuffers {
  readonly time: { now: number }
  readonly batchCount: number
  readonly batches: WordList
  /** For each batch: the thread after its last, and its offset in `batches`. */
  readonly index: WordList
  readonly tables: { list: WordList }
}

/**
 * A shape that a birth kernel can draw from: its `SHAPE` word, its feature, and how many numbers
 * it has of its own, for its order and for its transform.
 */
export interface KernelShape {
  id: number
  feature: string
  numbers: number[]
}

/** The batch that a thread belongs to. */
class Batch {
  /** The thread's number within it. */
  readonly index: Uint
  readonly word: (offset: number | Uint) => Uint
  private readonly flags: Uint

  constructor(uniforms: Uniforms<BirthState>, thread: Uint) {
    const index = uniforms.storage('uint', (state) => state.index.buffer.attribute).toReadOnly()
    const batches = uniforms.storage('uint', (state) => state.batches.buffer.attribute).toReadOnly()
    const count = uniforms.uint((state) => state.batchCount)
    const found = firstPassing(count, (each) => index.element(half(each, 0)).greaterThan(thread))
    const at = index.element(half(found, 1)).toConst()
    this.word = (offset) => batches.element(at.add(uint(offset as number)))
    this.index = thread.sub(this.word(layout.FIRST_THREAD)).toConst()
    this.flags = this.word(layout.FLAGS).toConst()
  }

  value(offset: number): Float {
    return asFloat(this.word(offset))
  }

  triple(offset: number): Vec3 {
    return vec3(this.value(offset), this.value(offset + 1), this.value(offset + 2))
  }

  /** A value that grows from birth to birth by the one at `step`. */
  stepped(offset: number, step: number): Float {
    return this.value(offset).add(float(this.index).mul(this.value(step)))
  }

  has(flags: number): Bool {
    return this.flags.bitAnd(uint(flags)).notEqual(uint(0))
  }

  /** A particle's value from a range; by default, from the core's range on that channel. */
  drawn(key: Uint, on: number, least = layout.LEAST + on, range = layout.RANGE + on): Float {
    return this.value(least).add(this.value(range).mul(random(key, on)))
  }
}

const pack = (low: Uint, high: Uint): Uint => low.bitOr(high.shiftLeft(uint(16)))
const rotate = ([x, y, z]: Vec3[], vector: Vec3): Vec3 =>
  x.mul(vector.x).add(y.mul(vector.y)).add(z.mul(vector.z))

/** `numbersAt` is the offset of the shape's numbers in the batch. */
function sampleShape(
  uniforms: Uniforms<BirthState>,
  batch: Batch,
  key: Uint,
  time: Float,
  shapes: readonly KernelShape[],
  numbersAt: number,
): Omit<ShapePoint, 'cell'> {
  const tables = uniforms.storage('float', (state) => state.tables.list.buffer.attribute).toReadOnly()
  const point = {
    key,
    position: vec3(0).toVar(),
    direction: vec3(0, 1, 0).toVar(),
    color: vec3(1).toVar(),
    member: batch.word(layout.MEMBER).add(batch.index).toConst(),
    population: batch.word(layout.POPULATION).toConst(),
    rows: batch.word(layout.ROWS).toConst(),
  }
  const table = batch.word(layout.TABLE).toConst()
  for (const { id, feature, numbers } of shapes) {
    const twin = twinsOf(feature).shape!
    const cell = (row: Uint, column: number): Float =>
      tables.element(table.add(row.mul(uint(twin.table!.width))).add(uint(column)))
    If(batch.word(layout.SHAPE).equal(uint(id)), () => {
      let at = numbersAt
      const [own, order, transform] = numbers.map((length) =>
        Array.from({ length }, () => batch.value(at++).toConst()),
      )
      const since = time.sub(batch.value(layout.TIME))
      const drawn = {
        ...point,
        cell,
        order: order.length > 0 ? orderPoint(order, float(batch.index), since) : undefined,
      }
      twin.sample(drawn, own)
      if (transform.length > 0) transformPoint(drawn, transform)
    })
  }
  If(batch.has(layout.HAS_SPREAD), () => {
    point.direction.assign(aim({ key: hash(key).toConst() }, float(1), batch.value(layout.SPREAD)))
  })
  return point
}

/** The four columns of the emitter's matrix at this birth. */
function poseOf(batch: Batch): Vec3[] {
  const blend = batch.stepped(layout.BLEND, layout.BLEND_STEP).clamp().toConst()
  return [0, 3, 6, 9].map((column) => {
    const from = batch.triple(layout.FROM + column).toConst()
    const move = batch.triple(layout.TO + column).sub(from)
    return from.add(move.mul(blend)).toConst()
  })
}

/** The red-green and blue-opacity words. */
function drawColor(batch: Batch, key: Uint, tint: Vec3): [Uint, Uint] {
  const drawn = batch.drawn(key, channel.COLOR).toConst()
  const at = uint(drawn).mul(uint(3)).add(batch.word(layout.PALETTE)).toConst()
  const [r, g, b, ...next] = [0, 1, 2, 3, 4, 5].map((part) => asFloat(batch.word(at.add(uint(part)))))
  const own = vec3(r, g, b).toVar()
  If(batch.has(layout.BLENDED), () => void own.assign(mix(own, vec3(next[0], next[1], next[2]), drawn)))
  const color = own.mul(tint).toConst()
  const opacity = uint(batch.drawn(key, channel.OPACITY).mul(0xffff).add(0.5))
  return [pack(toHalf(color.x), toHalf(color.y)), pack(toHalf(color.z), opacity)]
}

function drawTurn(batch: Batch, key: Uint): Uint {
  const angle = batch.drawn(key, channel.ANGLE).mul(0x8000 / Math.PI)
  return pack(
    uint(angle.add(0.5).floor().toInt()).bitAnd(uint(0xffff)),
    toHalf(batch.drawn(key, channel.SPIN)),
  )
}

/** What `velocity` adds, in the config's space. */
function drawVelocity(batch: Batch, key: Uint, pose: Vec3[]): Vec3 {
  const framed = select(batch.has(layout.HAS_VELOCITY_FRAME), 1, 0).toConst()
  const frame = [0, 1, 2].map((i) => mix(pose[i], batch.triple(layout.VELOCITY_FRAME + 3 * i), framed))
  const [x, y, z] = [0, 1, 2].map((axis) => batch.drawn(key, channel.VELOCITY + axis))
  return rotate(frame, vec3(x, y, z).toConst()).toConst()
}

/** If the slot's member has died, moves `key` and `time` on to those of its replacement. Returns whether it has. */
function respawn(batch: Batch, { life }: ParticleSlot, key: Uint, time: Float, now: Float): Bool {
  const death = asFloat(life.x).add(asFloat(life.y)).toVar()
  const died = death.lessThanEqual(batch.value(layout.TIME)).toConst()
  Loop({ start: 1, end: MAX_RESPAWNS + 1 }, ({ i }) => {
    If(death.greaterThan(batch.value(layout.TIME)), () => void Break())
    key.assign(nextKey(key))
    time.assign(select(batch.has(layout.LATE).or(i.equal(MAX_RESPAWNS)), now, death))
    death.assign(time.add(batch.drawn(key, channel.LIFETIME)))
  })
  return died
}

/** Moves a member with its home, which is about to become `place`. */
function carry(batch: Batch, slot: ParticleSlot, attributes: readonly Attribute[], place: Vec3): void {
  If(batch.has(layout.CARRY), () => {
    const [x, y, z] = HOME.map((attribute) => slot.extra[attributes.indexOf(attribute)])
    const away = select(batch.has(layout.TO_HOME), vec3(0), slot.positionMass.xyz.sub(vec3(x, y, z)))
    slot.positionMass.assign(vec4(place.add(away), slot.positionMass.w))
  })
}

export const birthProgram =
  (shapes: readonly KernelShape[], attributes: readonly Attribute[]): Program<BirthState> =>
  (uniforms, thread) => {
    const now = uniforms.float((state) => state.time.now)
    const batch = new Batch(uniforms, thread)
    const place = batch.word(layout.START).add(batch.index).mod(batch.word(layout.WIDTH))
    const particle = particleAt(uniforms, batch.word(layout.BASE).add(place).toConst(), attributes)
    const { life, style, extra } = particle

    const key = keyOf(batch.word(layout.STREAM), batch.word(layout.FIRST).add(batch.index)).toVar()
    const id = batch.word(layout.ID).add(batch.index).toVar()
    const time = batch.stepped(layout.TIME, layout.INTERVAL).toVar()
    If(batch.has(layout.RESPAWN | layout.REDRAW), () => {
      key.assign(style.z)
      id.assign(style.w)
    })
    const wanted = batch.has(layout.RESPAWN).not().toVar()
    If(wanted.not(), () => void wanted.assign(respawn(batch, particle, key, time, now)))

    If(wanted, () => {
      const lifetime = batch.drawn(key, channel.LIFETIME).toConst()
      const lived = select(batch.has(layout.STAGGERED), lifetime.mul(random(key, channel.STAGGER)), 0)
      const birth = select(batch.has(layout.REDRAW), asFloat(life.x), time.min(now).sub(lived)).toConst()
      const point = sampleShape(uniforms, batch, key, birth, shapes, layout.LISTS + 2 * attributes.length)
      const pose = poseOf(batch)
      const position = rotate(pose, point.position).add(pose[3]).toConst()
      const scale = pose[0].length().add(pose[1].length()).add(pose[2].length()).div(3)
      const size = asBits(batch.drawn(key, channel.SIZE).mul(scale)).toConst()
      const [redGreen, blueOpacity] = drawColor(batch, key, point.color)
      if (attributes.includes(HOME[0])) carry(batch, particle, attributes, position)
      const direction = rotate(pose, point.direction).toConst()
      const speed = batch.drawn(key, channel.SPEED).toConst()
      const addedVelocity = drawVelocity(batch, key, pose)
      const redrawn = batch.has(layout.REDRAW).toConst()
      const home = [position.x, position.y, position.z]
      HOME.forEach((attribute, axis) => extra[attributes.indexOf(attribute)]?.assign(home[axis]))
      If(redrawn.not().or(batch.has(layout.RESTYLE)), () => {
        style.assign(uvec4(redGreen, blueOpacity, key, id))
        life.z.assign(size)
        attributes.forEach((attribute, i) => {
          const at = layout.LISTS + 2 * i
          const value = batch.drawn(key, channel.channelNamed(attribute.name), at, at + 1)
          if ('range' in attribute) extra[i].assign(value)
          else if (!HOME.includes(attribute)) If(redrawn.not(), () => void extra[i].assign(value))
        })
        const nodes = {
          redrawn,
          pose,
          direction,
          aimed: batch.has(layout.HAS_SPREAD),
          speed,
          addedVelocity,
          hasShape: (name: string) =>
            shapes
              .filter(({ feature }) => feature === name)
              .reduce<Bool>(
                (found, { id }) => found.or(batch.word(layout.SHAPE).equal(uint(id))),
                bool(false),
              ),
        }
        for (const born of columnTwins('born'))
          born(nodes, (attribute) => extra[attributes.indexOf(attribute)])
      })
      If(redrawn.not(), () => {
        life.assign(uvec4(asBits(birth), asBits(lifetime), size, drawTurn(batch, key)))
        particle.positionMass.assign(vec4(position, batch.drawn(key, channel.MASS)))
        const velocity = direction.mul(speed).add(addedVelocity).add(batch.triple(layout.INHERITED))
        particle.velocityMoment.assign(vec4(velocity, birth))
      })
    })
  }
