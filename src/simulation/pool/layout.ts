/** 32-bit values a particle has in each of the pool's two columns: two RGBA texels. */
export const STRIDE = 8

// The motion column, in the config's space. x, y and z are at offsets 0, 1 and 2.
export const MASS = 3
/** vx, vy and vz. */
export const VELOCITY = 4
/** The moment at which the position and velocity hold, in seconds since the pool's epoch. */
export const MOMENT = 7

// The record column: what is fixed at birth.
/** Seconds since the pool's epoch. */
export const BIRTH = 0
export const LIFETIME = 1
export const SIZE = 2
/** Low 16 bits: the angle as a share of a turn. High 16: the spin, a half float. */
export const ANGLE_SPIN = 3
/** Two half floats, red in the low bits. */
export const RED_GREEN = 4
/** Low 16 bits: blue, a half float. High 16: the opacity out of 65,535. */
export const BLUE_OPACITY = 5
/** The bits from which all the particle's random values come. */
export const KEY = 6
/** The low 32 bits of the field's birth number. */
export const ID = 7

/** A particle is dead once age + this reaches its lifetime, so rounding cannot make frame rates disagree. */
export const DEATH_MARGIN = 1e-5
/** Times are 32-bit floats; the epoch moves on by this many seconds to keep them within 4 µs. */
export const EPOCH_LENGTH = 128

/** The `owner` of a particle that no source keeps count of. A source's is twice its index, plus 1 if standing. */
export const NOBODY = 0xfffe
