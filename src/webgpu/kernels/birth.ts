// Draw and writeBirths of src/simulation/birth, with a thread for each birth.
import { Break, float, If, Loop, mix, select, uint, uvec4, vec3, vec4 } from 'three/tsl'
import * as channel from '../../math/random.js'
import type { BirthQueue } from '../compute/birth-queue.js'
import { asBits, asFloat, toHalf } from '../../tsl/bits.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { hash, keyOf, nextKey, random } from '../../tsl/random.js'
import { half } from '../../tsl/slots.js'
import type { Bool, Float, Uint, Vec3 } from '../../tsl/types.js'
import type { Program } from './kernel.js'
import * as order from './order.js'
import { aim, sampleShape, shapeTypes, type ShapeDraw } from './shapes.js'

/** A member that dies this often within one step is born at its very end. */
const MAX_RENEWALS = 4

/** The order that a thread belongs to. */
class Order {
  /** The thread's number within it. */
  readonly index: Uint
  readonly word: (offset: number | Uint) => Uint
  private readonly mode: Uint

  constructor(uniforms: Uniforms<BirthQueue>, thread: Uint) {
    // Pairs of an order's first thread and its offset.
    const starts = uniforms.storage('uint', (queue) => queue.startsBuffer.attribute).toReadOnly()
    const orders = uniforms.storage('uint', (queue) => queue.ordersBuffer.attribute).toReadOnly()
    const found = uint(0).toVar()
    const last = uniforms.uint((queue) => queue.orders - 1).toVar()
    Loop({ start: 0, end: 32 }, () => {
      If(found.greaterThanEqual(last), () => void Break())
      const middle = found.add(last).add(uint(1)).shiftRight(uint(1)).toConst()
      If(starts.element(half(middle, 0)).lessThanEqual(thread), () => void found.assign(middle)).Else(
        () => void last.assign(middle.sub(uint(1))),
      )
    })
    const at = starts.element(half(found, 1)).toConst()
    this.index = thread.sub(starts.element(half(found, 0))).toConst()
    this.word = (offset) => orders.element(at.add(uint(offset as number)))
    this.mode = this.word(order.MODE).toConst()
  }

  value(offset: number): Float {
    return asFloat(this.word(offset))
  }

  triple(offset: number): Vec3 {
    return vec3(this.value(offset), this.value(offset + 1), this.value(offset + 2))
  }

  has(bits: number): Bool {
    return this.mode.bitAnd(uint(bits)).notEqual(uint(0))
  }

  drawn(key: Uint, from: number): Float {
    return this.value(order.LEAST + from).add(this.value(order.RANGE + from).mul(random(key, from)))
  }
}

function drawShape(uniforms: Uniforms<BirthQueue>, batch: Order, key: Uint, shapes: number): ShapeDraw {
  const tables = uniforms.storage('float', (queue) => queue.tables.buffer.attribute).toReadOnly()
  const draw: ShapeDraw = {
    key,
    surface: batch.word(order.SURFACE).notEqual(uint(0)).toConst(),
    value: (index) => batch.value(order.SHAPE_VALUES + index),
    word: (index) => batch.word(order.SHAPE_VALUES + index),
    table: (index) => tables.element(index),
    member: batch.word(order.MEMBER).add(batch.index).toConst(),
    population: batch.word(order.POPULATION).toConst(),
    place: vec3(0).toVar(),
    direction: vec3(0, 1, 0).toVar(),
    color: vec3(1).toVar(),
  }
  shapeTypes.forEach((type, i) => {
    if (shapes & (1 << i)) If(batch.word(order.SHAPE).equal(uint(i)), () => sampleShape(type, draw))
  })
  If(batch.has(order.SPREADS), () => {
    draw.direction.assign(aim(hash(key).toConst(), float(1), batch.value(order.SPREAD)))
  })
  return draw
}

/** The red-green and blue-opacity words. */
function drawStyle(batch: Order, key: Uint, shade: Vec3): [Uint, Uint] {
  const at = uint(batch.drawn(key, channel.COLOR)).mul(uint(3)).toConst()
  const part = (index: number): Float => asFloat(batch.word(at.add(uint(order.PALETTE + index))))
  const color = vec3(part(0), part(1), part(2)).mul(shade).toConst()
  const opacity = uint(batch.drawn(key, channel.OPACITY).mul(0xffff).add(0.5))
  return [pack(toHalf(color.x), toHalf(color.y)), pack(toHalf(color.z), opacity)]
}

const pack = (low: Uint, high: Uint): Uint => low.bitOr(high.shiftLeft(uint(16)))
const through = ([x, y, z]: Vec3[], vector: Vec3): Vec3 =>
  x.mul(vector.x).add(y.mul(vector.y)).add(z.mul(vector.z))

/** `shapes` has a bit for each of `shapeTypes` that it must be able to draw from. */
export const birthProgram =
  (shapes: number, hasHomes: boolean): Program<BirthQueue> =>
  (uniforms, thread) => {
    const record = uniforms.storage('uvec4', (queue) => queue.columns.record.attribute)
    const motion = uniforms.storage('vec4', (queue) => queue.columns.motion.attribute)
    const now = uniforms.float((queue) => queue.field.pool.now)
    const batch = new Order(uniforms, thread)
    const { index } = batch
    const place = batch.word(order.START).add(index).mod(batch.word(order.WIDTH))
    const slot = batch.word(order.BASE).add(place).toConst()
    const [head, rest] = [record.element(half(slot, 0)), record.element(half(slot, 1))]

    const key = keyOf(batch.word(order.STREAM), batch.word(order.FIRST).add(index)).toVar()
    const id = batch.word(order.ID).add(index).toVar()
    const time = batch
      .value(order.TIME)
      .add(float(index).mul(batch.value(order.INTERVAL)))
      .toVar()
    If(batch.has(order.RENEW | order.REHOME), () => {
      key.assign(rest.z)
      id.assign(rest.w)
    })
    const wanted = batch.has(order.RENEW).not().toVar()
    If(wanted.not(), () => {
      const death = asFloat(head.x).add(asFloat(head.y)).toVar()
      Loop({ start: 1, end: MAX_RENEWALS + 1 }, ({ i }) => {
        If(death.greaterThan(batch.value(order.TIME)), () => void Break())
        wanted.assign(true)
        key.assign(nextKey(key))
        time.assign(select(batch.has(order.LATE).or(i.equal(MAX_RENEWALS)), now, death))
        death.assign(time.add(batch.drawn(key, channel.LIFETIME)))
      })
    })

    If(wanted, () => {
      const draw = drawShape(uniforms, batch, key, shapes)
      const blend = batch
        .value(order.BLEND)
        .add(float(index).mul(batch.value(order.BLEND_STEP)))
        .clamp()
        .toConst()
      const pose = [0, 3, 6, 9].map((column) => {
        const from = batch.triple(order.FROM + column).toConst()
        return from
          .add(
            batch
              .triple(order.TO + column)
              .sub(from)
              .mul(blend),
          )
          .toConst()
      })
      const position = through(pose, draw.place).add(pose[3]).toConst()
      const scale = pose[0].length().add(pose[1].length()).add(pose[2].length()).div(3)
      const size = asBits(batch.drawn(key, channel.SIZE).mul(scale)).toConst()
      const [redGreen, blueOpacity] = drawStyle(batch, key, draw.color)
      if (hasHomes) {
        const homes = uniforms.storage('vec4', (queue) => queue.columns.homes!.attribute)
        homes.element(slot).assign(vec4(position, 0))
      }
      If(batch.has(order.REHOME).not().or(batch.has(order.RESTYLE)), () => {
        rest.assign(uvec4(redGreen, blueOpacity, key, id))
        head.z.assign(size)
      })
      If(batch.has(order.REHOME).not(), () => {
        const lifetime = batch.drawn(key, channel.LIFETIME).toConst()
        const lived = select(batch.has(order.STAGGERED), lifetime.mul(random(key, channel.STAGGER)), 0)
        const birth = time.min(now).sub(lived).toConst()
        const angle = batch
          .drawn(key, channel.ANGLE)
          .mul(0x8000 / Math.PI)
          .add(0.5)
          .floor()
          .toInt()
        const turn = pack(uint(angle).bitAnd(uint(0xffff)), toHalf(batch.drawn(key, channel.SPIN)))
        head.assign(uvec4(asBits(birth), asBits(lifetime), size, turn))

        const framed = select(batch.has(order.FRAMED), 1, 0).toConst()
        const frame = [0, 1, 2].map((i) => mix(pose[i], batch.triple(order.VELOCITY_FRAME + 3 * i), framed))
        const [x, y, z] = [0, 1, 2].map((axis) => batch.drawn(key, channel.VELOCITY + axis))
        const velocity = through(pose, draw.direction)
          .mul(batch.drawn(key, channel.SPEED))
          .add(through(frame, vec3(x, y, z).toConst()))
          .add(batch.triple(order.INHERITED))
        motion.element(half(slot, 0)).assign(vec4(position, batch.drawn(key, channel.MASS)))
        motion.element(half(slot, 1)).assign(vec4(velocity, birth))
      })
    })
  }
