/** Something that each particle has. A pool keeps a column for each attribute that is in use, and for no other. */
export interface Attribute {
  readonly name: string
  /** The value of a particle that was born with no such column. Default 0. */
  readonly initial?: number
  /** Whether it is 32 bits of integer and not a float. */
  readonly integer?: boolean
  /** 32-bit values side by side for each particle, and whole copies of the column. Default 1 each. */
  readonly width?: number
  readonly planes?: number
  /** Whether it is only room to work in, whose contents may be lost whenever the pool changes. */
  readonly scratch?: boolean
}

/** The core's attributes. Places and velocities are in the config's space, and times in seconds since the epoch. */
export interface Columns {
  x: Float32Array
  y: Float32Array
  z: Float32Array
  vx: Float32Array
  vy: Float32Array
  vz: Float32Array
  /** The time at which the position and velocity hold. */
  moment: Float32Array
  birth: Float32Array
  lifetime: Float32Array
  size: Float32Array
  /** Two half floats, red in the low bits. */
  redGreen: Int32Array
  /** Low 16 bits: blue, a half float. High 16: the opacity out of 65,535. */
  blueOpacity: Int32Array
  /** The bits from which all the particle's random values come. */
  key: Int32Array
  /** The low 32 bits of the field's birth number. */
  id: Int32Array

  /** Once any particle has an `angle` or a `spin`. Low 16 bits: the angle as a share of a turn. High 16: the spin, a half float. */
  turn?: Int32Array
  /** Once any particle has a mass other than 1. */
  mass?: Float32Array
  /** Once a standing population has a shape of separate points or an even order: which member of it each particle is. */
  member?: Int32Array
  /** While a force asks for `HOME`, or a shape carries its members: the particle's place in the shape. */
  homeX?: Float32Array
  homeY?: Float32Array
  homeZ?: Float32Array
  /** Once a stepped particle is far from the origin: what its position has lost in rounding to 32 bits. */
  residualX?: Float32Array
  residualY?: Float32Array
  residualZ?: Float32Array
}

const floats = (...names: (keyof Columns)[]): Attribute[] => names.map((name) => ({ name }))
const integers = (...names: (keyof Columns)[]): Attribute[] => names.map((name) => ({ name, integer: true }))

export const POSITION = floats('x', 'y', 'z')
export const VELOCITY = floats('vx', 'vy', 'vz')
export const HOME = floats('homeX', 'homeY', 'homeZ')
export const RESIDUAL = floats('residualX', 'residualY', 'residualZ')
/** For a feature that asks: the three axes and the origin of the emitter at the birth, and the line of an orbit's `radial`. */
export const EMITTER_AXES: Attribute[] = [...'xyz'].flatMap((axis) =>
  [...'xyz'].map((part) => ({ name: `emitter_${axis}${part}`, initial: +(axis === part) })),
)
export const [EMITTER_ORIGIN, HEADING]: Attribute[][] = ['emitter', 'heading'].map((vector) =>
  [...'xyz'].map((part) => ({ name: `${vector}_${part}` })),
)
export const [MOMENT, BIRTH, LIFETIME, SIZE] = floats('moment', 'birth', 'lifetime', 'size')
export const [TURN, RED_GREEN, BLUE_OPACITY] = integers('turn', 'redGreen', 'blueOpacity')
export const [KEY, ID, MEMBER] = integers('key', 'id', 'member')
export const MASS: Attribute = { name: 'mass', initial: 1 }

/** What is fixed at birth, and what moves, each in the order in which a shader reads it: two texels a particle. */
export const RECORD = [BIRTH, LIFETIME, SIZE, TURN, RED_GREEN, BLUE_OPACITY, KEY, ID]
export const MOTION = [...POSITION, MASS, ...VELOCITY, MOMENT]

/** A particle is dead once age + this reaches its lifetime, so rounding cannot make frame rates disagree. */
export const DEATH_MARGIN = 1e-5

/** Times are 32-bit floats; the epoch moves on by this many seconds to keep them within 4 µs. */
export const EPOCH_LENGTH = 128
