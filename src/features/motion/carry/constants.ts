// The AssemblyScript imports this file too.

/** The curves of a law's table, by their place in it. The velocity has three. Each one's blend is on `CHANNEL` + its place. */
export const PACE = 0
export const ORBIT = 1
export const VELOCITY = 2
export const CURVES = 5

export const CHANNEL = 0x2b5e1100
export const SPEED_CHANNEL = CHANNEL + CURVES
export const RADIAL_CHANNEL = SPEED_CHANNEL + 1
/** Three channels: the heading of a particle that starts at rest in the very centre. */
export const HEADING_CHANNEL = RADIAL_CHANNEL + 1

/** The collision solver divides by the pace. */
export const MIN_PACE = 1e-6

/** A particle is at the centre within this distance, and this share of the centre's own distance from the origin. */
export const CENTRE = 1e-9
export const CENTRE_GROWTH = 4e-7
