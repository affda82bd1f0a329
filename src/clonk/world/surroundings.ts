import { keyOf, random, seedBits } from '../../math/random.js'
import { notOneOf, ParticleConfigError, show } from '../../values/error.js'

export interface ClonkWorldOptions {
  /** The same seed and calls give the same particles. By default each world differs. */
  seed?: number
  /** Whether the landscape is solid at a whole pixel. Liquids are not. Default: nowhere. */
  isSolid?: (x: number, y: number) => boolean
  /**
   * From −100 to 100, positive rightwards. `'changing'` is the game's wandering wind. A function gives the wind at a
   * pixel, and is handed the wandering one: return 0 before a tunnel. Default 0.
   */
  wind?: number | 'changing' | ((x: number, y: number, changing: number) => number)
  /** Downwards, in pixels a tick squared. Default 0.2. */
  gravity?: number
  /** In pixels. With it the world has edges at x = 0 and here. Default unbounded. */
  width?: number
  /** In pixels. With it the world has edges at y = 0 and here. Default unbounded. */
  height?: number
  /** The game's effects setting, from 0 to 300, which scales every MaxCount. Default 200. */
  effectLevel?: number
}

/** What a registered function may ask of the world. */
export interface ClonkSurroundings {
  /** Ticks begun, this one included. */
  readonly ticks: number
  /** Downwards, in pixels a tick squared. */
  readonly gravity: number
  /** In pixels; `Infinity` when unbounded. */
  readonly width: number
  /** In pixels; `Infinity` when unbounded. */
  readonly height: number
  /** Whether the landscape is solid at a whole pixel. */
  isSolid(x: number, y: number): boolean
  /** The wind at a pixel, from −100 to 100, positive rightwards. */
  windAt(x: number, y: number): number
}

const isSide = (value: unknown): boolean => typeof value === 'number' && value > 0
const isFunction = (value: unknown): boolean => typeof value === 'function'
const nowhere = (): boolean => false

const rules: Record<string, [fits: (value: unknown) => boolean, expected: string]> = {
  seed: [Number.isFinite, 'a number'],
  isSolid: [isFunction, 'a function of x and y'],
  wind: [
    (value) => Number.isFinite(value) || value === 'changing' || isFunction(value),
    'a number, "changing" or a function of x and y',
  ],
  gravity: [Number.isFinite, 'a number'],
  width: [isSide, 'a number above 0'],
  height: [isSide, 'a number above 0'],
  effectLevel: [(value) => typeof value === 'number' && value >= 0 && value <= 300, 'a number from 0 to 300'],
}

export class Surroundings implements ClonkSurroundings {
  ticks = 0
  gravity = 0.2
  left = -Infinity
  top = -Infinity
  width = Infinity
  height = Infinity
  effectLevel = 200
  isSolid: (x: number, y: number) => boolean = nowhere
  /** The seed, as 32 bits. */
  stream = 0
  private options: ClonkWorldOptions = {}
  private readonly chanceSeed = Math.random()
  private wind: NonNullable<ClonkWorldOptions['wind']> = 0
  private changingWind = 0
  private windTarget = 0

  /** Changes the options that are named; `undefined` restores a default. A refusal changes nothing. */
  configure(changes: ClonkWorldOptions): void {
    if (typeof changes !== 'object' || !changes)
      throw new ParticleConfigError('options', `${show(changes)} is not an object`)
    for (const [key, value] of Object.entries(changes)) {
      if (!Object.hasOwn(rules, key))
        throw new ParticleConfigError('', `${show(key)} ${notOneOf(key, 'an option', Object.keys(rules))}`)
      if (value !== undefined && !rules[key][0](value))
        throw new ParticleConfigError(key, `${show(value)} is not ${rules[key][1]}`)
    }
    const options = Object.assign(this.options, changes)
    this.isSolid = options.isSolid ?? nowhere
    this.wind = options.wind ?? 0
    this.gravity = options.gravity ?? 0.2
    this.width = options.width ?? Infinity
    this.height = options.height ?? Infinity
    this.left = this.width < Infinity ? 0 : -Infinity
    this.top = this.height < Infinity ? 0 : -Infinity
    this.effectLevel = options.effectLevel ?? 200
    this.stream = seedBits(options.seed ?? this.chanceSeed)
    if (this.ticks === 0) this.changingWind = this.windTarget = this.drawWind()
  }

  windAt(x: number, y: number): number {
    const { wind, changingWind } = this
    if (typeof wind === 'number') return wind
    return wind === 'changing' ? changingWind : wind(x, y, changingWind)
  }

  advance(): void {
    if (++this.ticks % 1000 === 0) this.windTarget = this.drawWind()
    if (this.ticks % 10 === 0) this.changingWind += Math.sign(this.windTarget - this.changingWind)
  }

  private drawWind(): number {
    return Math.floor(random(keyOf(~this.stream, this.ticks), 0) * 141) - 70
  }
}
