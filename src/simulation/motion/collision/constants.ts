/** The most surfaces that a particle can meet in one step; after that it waits for the next. */
export const MAX_CONTACTS = 4

/** Particles are kept this far off a surface, and this share of their distance from the origin more: more than a 32-bit position can round away. */
export const SKIN = 2e-5
export const SKIN_GROWTH = 2e-7

/** A speed across a surface of less than this share of what carries the particle into it counts as none. */
export const SLIDING = 0.05

/** A shrinking particle falls onto its surface at twice the rate of its shrinking. Up to this many times is no impact. */
export const SINKING = 3
