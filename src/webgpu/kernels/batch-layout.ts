// One batch as the birth kernel reads it: these 32-bit values, then the three lists that follow them.
import { RANGES } from '../../simulation/birth/spawn-params.js'

/** Birth i goes to slot BASE + (START + i) mod WIDTH, and is made by thread FIRST_THREAD + i. */
export const BASE = 0
export const START = 1
export const WIDTH = 2
export const FIRST_THREAD = 3
export const FLAGS = 4
export const STREAM = 5
export const FIRST = 6
export const ID = 7
export const MEMBER = 8
/** 0 unless the births are of a standing population. */
export const POPULATION = 9
export const TIME = 10
export const INTERVAL = 11
export const BLEND = 12
export const BLEND_STEP = 13
/** The cosine of the spread. */
export const SPREAD = 14
/** The shape's id, and where its table starts and how many rows that has. */
export const SHAPE = 15
export const TABLE = 16
export const ROWS = 17
/** The offset of the last list. */
export const PALETTE = 18
/** Matrices, as four columns of three. */
export const FROM = 19
export const TO = FROM + 12
export const VELOCITY_FRAME = TO + 12
export const INHERITED = VELOCITY_FRAME + 12
/** By random channel. */
export const LEAST = INHERITED + 3
export const RANGE = LEAST + RANGES
/** The least value and the range of each extra attribute; the shape's numbers; r, g, b of each colour. */
export const LISTS = RANGE + RANGES

// The bits of FLAGS.
export const STAGGERED = 1
export const HAS_SPREAD = 2
export const HAS_VELOCITY_FRAME = 4
/** Replace the members that have died by TIME, each from the moment of its death or, if LATE, from now. */
export const RESPAWN = 8
export const LATE = 16
/** Give the living new homes, and if RESTYLE new sizes and colours too. */
export const REDRAW = 32
export const RESTYLE = 64
/** With REDRAW: move each as far as its home moves, or right to its home. */
export const CARRY = 1 << 16
export const TO_HOME = 1 << 17
/** The colour is a blend of the palette's two. */
export const BLENDED = 128
