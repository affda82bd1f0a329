import { random } from '../../../math/random.js'
import { DragIntegral } from '../../../simulation/motion/drag-integral/index.js'
import type { Columns } from '../../../simulation/pool/attributes.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import * as at from './constants.js'
import { CarryIntegrals } from './integrals.js'
import { ATTRIBUTES, type CarryLaw } from './law.js'

const vector = (): Float64Array => new Float64Array(3)
const dot = (a: Float64Array, b: Float64Array): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]

/** Where the origin and the heading start among the `ATTRIBUTES`. */
const ORIGIN = 9
const HEADING = 12

function normalize(of: Float64Array): void {
  const length = Math.sqrt(of[0] * of[0] + of[1] * of[1] + of[2] * of[2]) || 1
  for (let i = 0; i < 3; i++) of[i] /= length
}

/**
 * The reference for all that carries a particle. With s for `speedOverLife`, c for `velocityOverLife` and o for the
 * orbit's curve, it moves at s · (velocity + c + o · (speed · axis × (position − centre) + radial · heading)).
 * A rigid orbit turns the velocity and the heading with the position. Its fields hold the particle in hand.
 */
export class Carrier {
  readonly integrals: CarryIntegrals
  /** Of the free flight. */
  readonly flight = new DragIntegral()
  /** From the centre. */
  readonly place = vector()
  readonly velocity = vector()
  readonly acceleration = vector()
  /** What `advance` has added to the place. */
  readonly move = vector()
  readonly centre = vector()
  /** The angle for `turn`. */
  angle = 0.5
  /** The particle's radians and units a second. */
  speed = 0.5
  private radial = 0.5
  /** Of the emitter's axes: the greatest length, and the mean. */
  longestAxis = 0.5
  private scale = 0.5
  private readonly axis = vector()
  private readonly heading = vector()
  private readonly frame = new Float64Array(ATTRIBUTES.length)
  private readonly own = vector()
  private readonly rest = vector()
  private columns: (Float32Array | undefined)[] = []
  private columnsOf?: Columns

  constructor(private readonly law: CarryLaw) {
    this.integrals = new CarryIntegrals(law)
  }

  /** Takes only the emitter's matrix, and the centre. */
  loadFrame(pool: Pool, slot: number): void {
    const { frame, centre } = this
    const { position } = this.law
    if (pool.columns !== this.columnsOf) this.bind(pool)
    for (let i = 0; i < frame.length; i++) {
      const column = this.columns[i]
      if (column) frame[i] = column[slot]
    }
    this.scale = this.longestAxis = 0
    for (let i = 0; i < 3; i++) {
      centre[i] =
        frame[i] * position[0] + frame[3 + i] * position[1] + frame[6 + i] * position[2] + frame[ORIGIN + i]
      const length = Math.sqrt(frame[3 * i] ** 2 + frame[3 * i + 1] ** 2 + frame[3 * i + 2] ** 2)
      this.scale += length / 3
      this.longestAxis = Math.max(this.longestAxis, length)
    }
  }

  /** Takes a particle as the pool holds it. */
  load(pool: Pool, slot: number): void {
    const { law, frame, place, velocity, centre, axis, heading, integrals } = this
    const { x, y, z, vx, vy, vz, birth, moment, lifetime, key: keys } = pool.columns
    this.loadFrame(pool, slot)
    const key = (integrals.key = keys[slot])
    integrals.age = moment[slot] - birth[slot]
    integrals.lifetime = lifetime[slot]
    for (let i = 0; i < 3; i++) {
      axis[i] = frame[i] * law.axis[0] + frame[3 + i] * law.axis[1] + frame[6 + i] * law.axis[2]
      place[i] = (i === 0 ? x : i === 1 ? y : z)[slot] - centre[i]
      velocity[i] = (i === 0 ? vx : i === 1 ? vy : vz)[slot]
      heading[i] = law.rigid ? frame[HEADING + i] : 0
    }
    normalize(axis)
    this.speed = law.speed[0] + (law.speed[1] - law.speed[0]) * random(key, at.SPEED_CHANNEL)
    this.radial =
      this.scale * (law.radial[0] + (law.radial[1] - law.radial[0]) * random(key, at.RADIAL_CHANNEL))
    if (!law.orbits || dot(heading, heading) > 0) return
    // Its first heading is away from the centre or, from there, the way that it is going.
    const near =
      at.CENTRE + at.CENTRE_GROWTH * (Math.abs(centre[0]) + Math.abs(centre[1]) + Math.abs(centre[2]))
    if (dot(place, place) > near * near) heading.set(place)
    else if (dot(velocity, velocity) > 0) heading.set(velocity)
    else for (let i = 0; i < 3; i++) heading[i] = random(key, at.HEADING_CHANNEL + i) - 0.5
    normalize(heading)
  }

  /** Takes it through the `integrals`. It turns the velocity and the acceleration, but does not apply the one to the other. */
  advance(): void {
    const { law, frame, place, velocity, acceleration, heading, move, own, rest } = this
    const { reach, push, sums } = this.integrals
    // What turns with the orbit all the way, and the rest, which on average comes half way through.
    for (let i = 0; i < 3; i++) {
      const carried = law.framed
        ? frame[i] * sums[at.VELOCITY] +
          frame[3 + i] * sums[at.VELOCITY + 1] +
          frame[6 + i] * sums[at.VELOCITY + 2]
        : sums[at.VELOCITY + i]
      own[i] = place[i] + (law.rigid ? velocity[i] * reach : 0)
      rest[i] = carried + acceleration[i] * push + (law.rigid ? 0 : velocity[i] * reach)
    }
    if (law.orbits) {
      const outward = Math.max(
        this.radial * sums[at.ORBIT],
        -Math.max(0, dot(own, heading) + dot(rest, heading)),
      )
      for (let i = 0; i < 3; i++) own[i] += outward * heading[i]
      this.angle = this.speed * sums[at.ORBIT]
      this.turn(own)
      if (law.rigid) this.turn(velocity)
      this.turn(heading)
      this.angle /= 2
      this.turn(rest)
      if (law.rigid) this.turn(acceleration)
    }
    for (let i = 0; i < 3; i++) {
      move[i] = own[i] - place[i] + rest[i]
      place[i] += move[i]
    }
  }

  /** Writes the velocity and the heading back to the pool. */
  store(pool: Pool, slot: number): void {
    if (!this.law.orbits || !this.law.rigid) return
    const { vx, vy, vz } = pool.columns
    for (let i = 0; i < 3; i++) {
      ;(i === 0 ? vx : i === 1 ? vy : vz)[slot] = this.velocity[i]
      this.columns[HEADING + i]![slot] = this.heading[i]
    }
  }

  /** Makes `velocity` the whole of its movement, as of the end of the `integrals`. */
  addCarrying(): void {
    const { law, frame, place, velocity, axis, heading } = this
    const { last } = this.integrals
    const arrived = this.radial * last[at.ORBIT] < 0 && dot(place, heading) < 1e-5
    for (let i = 0; i < 3; i++) {
      const j = (i + 1) % 3
      const k = (i + 2) % 3
      const carried = law.framed
        ? frame[i] * last[at.VELOCITY] +
          frame[3 + i] * last[at.VELOCITY + 1] +
          frame[6 + i] * last[at.VELOCITY + 2]
        : last[at.VELOCITY + i]
      const round =
        this.speed * (axis[j] * place[k] - axis[k] * place[j]) + (arrived ? 0 : this.radial * heading[i])
      velocity[i] = last[at.PACE] * (velocity[i] + carried + last[at.ORBIT] * round)
    }
  }

  /** Turns a vector round the axis by `angle`. */
  turn(of: Float64Array): void {
    const { axis, angle } = this
    if (angle === 0) return
    const sine = Math.sin(angle)
    const versine = 1 - Math.cos(angle)
    const x = axis[1] * of[2] - axis[2] * of[1]
    const y = axis[2] * of[0] - axis[0] * of[2]
    const z = axis[0] * of[1] - axis[1] * of[0]
    of[0] += sine * x + versine * (axis[1] * z - axis[2] * y)
    of[1] += sine * y + versine * (axis[2] * x - axis[0] * z)
    of[2] += sine * z + versine * (axis[0] * y - axis[1] * x)
  }

  private bind(pool: Pool): void {
    this.columnsOf = pool.columns
    this.columns = ATTRIBUTES.map((attribute) => pool.column(attribute)?.floats)
    this.frame.set(ATTRIBUTES.map(({ initial = 0 }) => initial))
  }
}
