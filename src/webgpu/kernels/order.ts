// An order is one batch as the birth kernel reads it: these 32-bit values, then r, g, b of each colour of its palette.
import { DRAWN } from '../../simulation/birth/spawn-params.js'

/** Birth i goes to slot BASE + (START + i) mod WIDTH. */
export const BASE = 0
export const START = 1
export const WIDTH = 2
export const MODE = 3
export const STREAM = 4
export const FIRST = 5
export const ID = 6
export const MEMBER = 7
/** 0 unless the births are of a standing population. */
export const POPULATION = 8
export const TIME = 9
export const INTERVAL = 10
export const BLEND = 11
export const BLEND_STEP = 12
/** The cosine of the spread. */
export const SPREAD = 13
export const SURFACE = 14
/** The shape's place in `shapeTypes`, then its six numbers. */
export const SHAPE = 15
export const SHAPE_VALUES = 16
/** Four columns of three. */
export const FROM = 22
export const TO = FROM + 12
export const VELOCITY_FRAME = TO + 12
export const INHERITED = VELOCITY_FRAME + 12
/** By random channel. */
export const LEAST = INHERITED + 3
export const RANGE = LEAST + DRAWN
export const PALETTE = RANGE + DRAWN

// The bits of MODE.
export const STAGGERED = 1
export const SPREADS = 2
export const FRAMED = 4
/** Replace those that have died by TIME, each from the moment of its death or, if LATE, from now. */
export const RENEW = 8
export const LATE = 16
/** Give the living new homes, and if RESTYLE new sizes and colours too. */
export const REHOME = 32
export const RESTYLE = 64
