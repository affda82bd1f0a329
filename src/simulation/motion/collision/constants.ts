/** The most surfaces that a particle can meet in one step; after that it waits for the next. */
export const MAX_CONTACTS = 4

/** Particles are kept this far off a surface, and this share of their distance from the origin more: more than a 32-bit position can round away. */
export const SKIN = 2e-5
export const SKIN_GROWTH = 2e-7
