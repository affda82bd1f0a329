// The twin of integrals.ts and carrier.ts, for the step kernel and for drawing.
import { cross, dot, float, If, mix, select, vec3, vec4 } from 'three/tsl'
import { dragIntegral } from '../../../simulation/motion/drag-integral/tsl.js'
import { walkSegments, type Stretch } from '../../../simulation/motion/life-curve/tsl.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { random } from '../../../tsl/random.js'
import type { Float, Uint, Vec3, Vec4 } from '../../../tsl/types.js'
import * as at from './constants.js'
import { ATTRIBUTES } from './law.js'

/** A `CarryLaw`. The w of `axis` is `rigid`, and that of `centre` is `framed`. `ranges` is the speed's and the radial's. */
export interface LawNodes {
  table(index: Uint): Vec4
  axis: Vec4
  centre: Vec4
  ranges: Vec4
}

/** `sums` and `last` are the velocity's, and then the orbit's. `paced` is the pace's sum, and `pace` its last value. */
export interface Integrals {
  reach: Float
  push: Float
  paced: Float
  pace: Float
  sums: Vec4
  last: Vec4
}

export function integrate({ table }: LawNodes, key: Uint, stretch: Stretch, decay: Float): Integrals {
  const [reach, push, paced, pace, gained, kept] = [0, 0, 0, 1, 0, 1].map((value) => float(value).toVar())
  const [sums, last] = [vec4(0).toVar(), vec4(0).toVar()]
  walkSegments(table, at.CURVES, stretch, (length, valuesOf) => {
    const [[early, late], x, y, z, w] = [
      at.PACE,
      at.VELOCITY,
      at.VELOCITY + 1,
      at.VELOCITY + 2,
      at.ORBIT,
    ].map((curve) => valuesOf(curve, random(key, at.CHANNEL + curve)))
    last.assign(vec4(x[1], y[1], z[1], w[1]))
    pace.assign(late)
    paced.addAssign(early.add(late).mul(length).mul(0.5))
    const first = vec4(x[0], y[0], z[0], w[0]).mul(early.mul(2).add(late))
    sums.addAssign(first.add(last.mul(late.mul(2).add(early))).mul(length.div(6)))

    const piece = dragIntegral(length, decay)
    const damping = decay.mul(length).toConst()
    const series = [1 / 120, -1 / 24, 1 / 6].reduce<Float>(
      (sum, factor) => sum.mul(damping).add(factor),
      float(-1 / 720),
    )
    const squared = length.mul(length).toConst()
    const third = select(
      damping.lessThan(0.3),
      series.mul(squared),
      squared.mul(0.5).sub(piece.push).div(damping),
    )
    const rise = late.sub(early).toConst()
    const flown = late
      .mul(piece.reach)
      .sub(rise.mul(piece.push).div(length.max(1e-12)))
      .toConst()
    reach.addAssign(kept.mul(flown))
    push.addAssign(gained.mul(flown).add(late.mul(piece.push)).sub(rise.mul(third)))
    kept.mulAssign(piece.keep)
    gained.assign(gained.mul(piece.keep).add(piece.reach))
  })
  return { reach, push, paced, pace, sums, last }
}

/** A device's own may be wrong by 2⁻¹¹, which the steps of an orbit would add up. */
function sine(angle: Float): Float {
  const turns = angle.div(2 * Math.PI).toConst()
  const part = turns.sub(turns.round()).toConst()
  const x = part
    .abs()
    .min(float(0.5).sub(part.abs()))
    .mul(part.sign())
    .mul(2 * Math.PI)
    .toConst()
  const squared = x.mul(x).toConst()
  return [110, 72, 42, 20, 6]
    .reduce<Float>((sum, divisor) => sum.mul(squared).div(divisor).oneMinus(), float(1))
    .mul(x)
    .toConst()
}

const unit = (vector: Vec3): Vec3 => vector.div(vector.length().max(1e-18)).toConst()

/** Its fields are variables, which its methods assign to. */
export class CarrierNodes {
  readonly centre: Vec3
  readonly place: Vec3
  readonly heading: Vec3
  readonly speed: Float
  private readonly radial: Float
  private readonly axis: Vec3
  private readonly frame: Vec3[]

  /** With no `orbits` it leaves out their code. `read` gives one of the `ATTRIBUTES`. */
  constructor(
    private readonly law: LawNodes,
    private readonly orbits: boolean,
    { position, key, read }: { position: Vec3; key: Uint; read(attribute: Attribute): Float },
    readonly velocity: Vec3,
    readonly acceleration: Vec3,
  ) {
    const [x, y, z, origin, heading] = [0, 3, 6, 9, 12].map((first) => {
      const [a, b, c] = ATTRIBUTES.slice(first, first + 3).map(read)
      return vec3(a, b, c).toConst()
    })
    this.frame = [x, y, z]
    this.axis = unit(this.fromEmitter(law.axis.xyz).toConst())
    const centre = (this.centre = this.fromEmitter(law.centre.xyz).add(origin).toConst())
    const place = (this.place = position.sub(centre).toVar())
    const scale = x.length().add(y.length()).add(z.length()).div(3)
    this.speed = mix(law.ranges.x, law.ranges.y, random(key, at.SPEED_CHANNEL)).toConst()
    this.radial = mix(law.ranges.z, law.ranges.w, random(key, at.RADIAL_CHANNEL)).mul(scale).toConst()
    this.heading = heading.mul(law.axis.w).toVar()
    if (!orbits) return
    If(dot(this.heading, this.heading).equal(0), () => {
      const [a, b, c] = [0, 1, 2].map((axis) => random(key, at.HEADING_CHANNEL + axis))
      const apart = place.length().greaterThan(dot(centre.abs(), vec3(at.CENTRE_GROWTH)).add(at.CENTRE))
      const going = select(dot(velocity, velocity).greaterThan(0), velocity, vec3(a, b, c).sub(0.5))
      this.heading.assign(unit(select(apart, place, going).toConst()))
    })
  }

  /** Returns what it adds to the place. */
  advance({ reach, push, sums }: Integrals): Vec3 {
    const { place, velocity, acceleration, heading } = this
    const rigid = this.law.axis.w
    const flown = velocity.mul(reach).toConst()
    const own = flown.mul(rigid).toVar()
    const rest = this.alongAxes(sums.xyz).add(acceleration.mul(push)).add(flown.sub(own)).toVar()
    if (this.orbits) {
      const room = dot(place.add(own).add(rest), heading).max(0)
      own.addAssign(heading.mul(this.radial.mul(sums.w).max(room.negate())))
      const angle = this.speed.mul(sums.w).toConst()
      const [whole, half] = [this.turning(angle), this.turning(angle.mul(0.5).toConst())]
      own.addAssign(whole(place.add(own)))
      velocity.addAssign(whole(velocity).mul(rigid))
      heading.addAssign(whole(heading))
      rest.addAssign(half(rest))
      acceleration.addAssign(half(acceleration).mul(rigid))
    }
    const move = own.add(rest).toConst()
    place.addAssign(move)
    return move
  }

  addCarrying({ pace, last }: Integrals): void {
    const { place, velocity, heading } = this
    const radial = this.radial.mul(last.w).toConst()
    const arrived = radial.lessThan(0).and(dot(place, heading).lessThan(1e-5))
    const round = cross(this.axis, place)
      .mul(this.speed.mul(last.w))
      .add(heading.mul(select(arrived, 0, radial)))
    velocity.assign(velocity.add(this.alongAxes(last.xyz)).add(round).mul(pace))
  }

  /** Gives what turning round the axis by an angle adds to a vector. */
  turning(angle: Float): (vector: Vec3) => Vec3 {
    const [whole, half] = [sine(angle), sine(angle.mul(0.5))]
    return (vector) => {
      const across = cross(this.axis, vector).toConst()
      return across
        .mul(whole)
        .add(cross(this.axis, across).mul(half.mul(half).mul(2)))
        .toConst()
    }
  }

  private fromEmitter(vector: Vec3): Vec3 {
    const [x, y, z] = this.frame
    return x.mul(vector.x).add(y.mul(vector.y)).add(z.mul(vector.z))
  }

  private alongAxes(vector: Vec3): Vec3 {
    return mix(vector, this.fromEmitter(vector), this.law.centre.w)
  }
}
