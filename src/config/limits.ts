/** The largest `capacity` or `count`. */
export const MAX_PARTICLES = 5_000_000

/** The memory that the particles of one effect may take on the CPU. */
export const MAX_BYTES = 640_000_000

/** The most that the `capacity` of an effect's layers may add up to: what fits in that, at the least. */
export const MAX_EFFECT_CAPACITY = 10_000_000

/** Where a pool with no `capacity` stops growing. */
export const MAX_AUTO_CAPACITY = 1_000_000

export const OUTGROWN = 'a pool with no capacity stops growing at 1,000,000 particles; set capacity for more'

/** The most that feed one field: a particle names its owner in 16 bits. */
export const MAX_EMITTERS = 32_766

/** The most plays of one field at once. */
export const MAX_PLAYS = 8192

/** Seconds. */
export const MAX_PREWARM = 600

/** The latest `time`, and the longest `step`: a day, in seconds. */
export const MAX_TIME = 86_400
