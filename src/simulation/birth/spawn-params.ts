import type { ResolvedConfig } from '../../config/schema.js'
import * as channel from '../../math/random.js'
import { isBetween } from '../../values/between.js'
import type { Vec2 } from '../../values/numbers.js'
import { MASS, TURN, type Attribute } from '../pool/attributes.js'
import type { DurationCurves } from './over-duration.js'
import { PlacedShape } from './placed-shape.js'
import type { Sampler } from './shape.js'

/** A number that each particle draws from a range at birth, and keeps. While the range is just `initial`, it has no column. */
export interface BirthValue<Config = never> extends Attribute {
  range(config: Config): Vec2
}

export const isGiven = (value: BirthValue, config: ResolvedConfig): boolean =>
  value.range(config as never).some((end) => end !== (value.initial ?? 0))

/** A `BirthValue` that is in use. A particle's is `least + width × random(key, channel)`. */
export interface DrawnValue {
  attribute: Attribute
  channel: number
  least: number
  width: number
}

/** The core's ranges are on the random channels below this one. */
export const RANGES = channel.VELOCITY + 3

/** A config's birth values, laid out for the loops that draw them. */
export class SpawnParams {
  /** The least value and the width of each of the core's ranges, by random channel. */
  readonly least = new Float64Array(RANGES)
  readonly width = new Float64Array(RANGES)
  /** The channels whose range has a width. */
  readonly ranged: number[] = []
  /** The values of the particle last drawn. Only the ranged ones ever change. */
  readonly drawn = new Float64Array(RANGES)
  /** Seconds that none of its particles outlives. */
  readonly longestLife: number
  readonly shape: PlacedShape
  /** Whether its particles differ in colour or opacity. */
  readonly colored: boolean
  /** Linear r, g, b of each colour. */
  readonly palette: Float64Array
  /** Whether the colour's draw is a blend from the palette's first to its second, and not an index. */
  readonly blended: boolean
  /** Whether `velocity` or `inheritVelocity` adds anything. */
  readonly addsVelocity: boolean
  /** The features' own values. */
  readonly values: readonly DrawnValue[]
  /** The optional columns that its particles need. */
  readonly attributes: readonly Attribute[]

  /** `shapeFeature` is the name of the feature that made the `sampler`. */
  constructor(
    readonly config: ResolvedConfig,
    readonly sampler: Sampler,
    readonly shapeFeature: string,
    values: readonly BirthValue[],
    readonly overDuration?: DurationCurves,
  ) {
    this.shape = new PlacedShape(config.shape, sampler)
    const set = (index: number, [min, max]: readonly number[]): void => {
      this.least[index] = this.drawn[index] = min
      if (!(max > min)) return
      this.width[index] = max - min
      this.ranged.push(index)
    }
    set(channel.LIFETIME, config.lifetime)
    set(channel.SPEED, config.speed)
    set(channel.SIZE, config.size)
    set(channel.OPACITY, config.opacity)
    set(channel.ANGLE, config.angle)
    set(channel.SPIN, config.spin)
    set(channel.MASS, config.mass)
    const colors = isBetween(config.color) ? config.color.between : config.color
    this.blended = colors !== config.color
    set(channel.COLOR, [0, this.blended ? 1 : colors.length > 1 ? colors.length : 0])
    config.velocity.forEach((range, axis) => set(channel.VELOCITY + axis, range))
    this.palette = new Float64Array(colors.flat())
    const [, longest] = config.lifetime
    this.longestLife = longest < Infinity ? longest * (overDuration?.births?.longest ?? 1) : longest
    this.colored =
      !!overDuration?.births ||
      !!sampler.tints ||
      this.width[channel.COLOR] > 0 ||
      this.width[channel.OPACITY] > 0
    this.addsVelocity = config.inheritVelocity !== 0 || config.velocity.flat().some(Boolean)
    this.values = values.flatMap((attribute) => {
      const [least, most] = attribute.range(config as never)
      return isGiven(attribute, config)
        ? { attribute, channel: channel.channelNamed(attribute.name), least, width: most - least }
        : []
    })
    this.attributes = [
      ...([...config.angle, ...config.spin].some(Boolean) ? [TURN] : []),
      ...(config.mass.some((mass) => mass !== 1) ? [MASS] : []),
      ...this.values.map(({ attribute }) => attribute),
    ]
  }
}
