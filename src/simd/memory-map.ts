// Where things lie in an arena's memory, in bytes. The AssemblyScript imports this file too.

/** Slots that go through the passes together: few enough to stay in the first-level cache, and to fit a `Span`. */
export const CHUNK = 256
/** The most sampled forces, and the most planes. */
export const MAX_TERMS = 32

/** The moment to reach, and the linear law. */
export const TARGET = 0
export const DRAG = 4
export const STIFFNESS = 8
export const ACCELERATION = 12
export const FORCE = 24
/** How many bytes into each column the chunk starts. */
export const OFFSET = 36
/** The address of the term of the force that is running. */
export const CURRENT = 40

/** The address of each column, or 0 for one that is not in use. */
export const X = 48
export const Y = 52
export const Z = 56
export const MASS = 60
export const VX = 64
export const VY = 68
export const VZ = 72
export const MOMENT = 76
export const BIRTH = 80
export const LIFETIME = 84
export const KEY = 88
export const OWNER = 92

/** What `pack` has seen, four lanes of each: the least x, y and z, the greatest, and the greatest speed². */
export const EXTENT = 96

/** The addresses of the three residual columns, or 0; and 1 while `DECAY` holds each particle's drag. */
export const RESIDUAL = 208
export const DAMPED = 220
/** The addresses of two more columns, which only births write. */
export const SIZE = 224
export const ID = 228

/** For each sampled force: its uniforms, then the address of its table, then those of its columns. */
export const TERMS = 256
export const TERM = 128
export const TERM_TABLE = 64
export const TERM_COLUMNS = 68
/** Eight floats for each plane: its position, restitution, normal, and friction or, unless it bounces, −1. */
export const PLANES = TERMS + TERM * MAX_TERMS

/** A lane array has a 32-bit value for each slot of the chunk. A vector is three of them. */
export const LANES = 4 * CHUNK
/** All bits set where a particle has yet to be moved. */
export const MOVING = PLANES + 32 * MAX_TERMS
export const DT = MOVING + LANES
/** The `DragIntegral`, where loss is 1 − keep. */
export const LOSS = DT + LANES
export const REACH = LOSS + LANES
export const PUSH = REACH + LANES
/** Vectors: the position at the middle of the step, and the sum of the accelerations. */
export const MIDDLE = PUSH + LANES
export const SUM = MIDDLE + 3 * LANES
/** Stands in for the masses of a pool that has none. */
export const ONES = SUM + 3 * LANES
/** What `solve` gives: four lanes each of loss, reach and push. */
export const SOLVED = ONES + LANES
/** Twelve lane arrays that any one pass may use. */
export const SCRATCH = SOLVED + 64

/**
 * What `collide` leaves for TypeScript, eight floats each: x y z, the lane, vx vy vz and the moment of a bounce.
 * The lane has `CHUNK` × (1 + the plane's index) added. With nothing added, it is a particle that is still to be moved.
 */
export const ROWS = SCRATCH + 12 * LANES
export const ROW = 32

/** As a `StepSpan` has them. `HELD` and `SHIFT` are vectors. They hold nothing unless a pass `damps` or `steers`. */
export const DECAY = ROWS + ROW * CHUNK
export const HELD = DECAY + LANES
export const PACE = HELD + 3 * LANES
export const SHIFT = PACE + LANES
export const RADIUS = SHIFT + 3 * LANES
export const SHRINK = RADIUS + LANES
/** The passes' own tables, which are written at each step. */
export const STEP_TABLES = SHRINK + LANES

/** The tables that never change. */
export const TABLES = 65536

/** Room to lay out a part of an upload in, or for any other one call to work in. A little past its end may be written. */
export const STAGING = 7 * 65536
export const STAGING_BYTES = 65536
/** What `interleave` reads: four times an address, or 0, and the bits to take in its place. */
export const PARTS = STAGING + STAGING_BYTES + 960
export const POOLS = PARTS + 64

/** Births that go through the passes together. A wide lane array has a 64-bit value for each. */
export const RUN = 128
export const WIDE = 8 * RUN

/** A batch of births, as `SpawnParams` and `SpawnBatch` have it, in 64-bit floats. */
export const LEAST = STAGING
export const WIDTH = LEAST + 128
export const FROM = WIDTH + 128
export const TO = FROM + 128
export const BLEND = TO + 128
export const BLEND_STEP = BLEND + 8
export const TIME = BLEND_STEP + 8
export const INTERVAL = TIME + 8
export const EPOCH = INTERVAL + 8
export const NOW = EPOCH + 8
/** The three axes of the velocity that they inherit. */
export const INHERITED = NOW + 8

/** The run's keys, of 32 bits each. The rest are wide, and `PLACE` and `DIRECTION` are vectors. */
export const KEYS = STAGING + WIDE
export const PLACE = KEYS + WIDE
export const DIRECTION = PLACE + 3 * WIDE
export const DRAWN = DIRECTION + 3 * WIDE
export const RESULT = DRAWN + WIDE
export const COSINE = RESULT + WIDE
export const SINE = COSINE + WIDE
/** One for each element of a matrix. */
export const POSE = SINE + WIDE
