// Where things lie in the kernel's memory, in bytes. The kernel's source imports this file too.

/** Slots that are copied through at a time: no more than a `Span` holds. */
export const CHUNK = 256
/** The most forces and colliders, together. */
export const MOST_TERMS = 32

/** The linear law: acceleration x y z, the moment to reach, force x y z, drag. */
export const LAW = 0
/**
 * Eight floats for each sampled force, then for each plane.
 *
 * | Term       | 0 to 2            | 3          | 4 to 6               | 7                              |
 * | ---------- | ----------------- | ---------- | -------------------- | ------------------------------ |
 * | turbulence | shift, in samples | −1         | samples a unit, –, – | strength                       |
 * | attractor  | position          | softening² | radius², –, –        | strength                       |
 * | plane      | position          | –          | normal               | friction; −1 unless it bounces |
 */
export const TERMS = 32
/** What `pack` has seen: the least x y z, –, the greatest x y z, the greatest speed². */
export const EXTENT = 1056
/**
 * A chunk of the pool's owners, and of its motion column. Large arrays start at the start of a page or just after,
 * and AMD's Zen 3 copies ten times slower between addresses that are nearly a whole number of pages apart.
 */
export const OWNERS = 1280
export const MOTION = 2048

/** A row for each particle that `fly` moves, or what `pack` writes. */
export const ROWS = 10240
export const ROW = 64
// The first row's parts.
export const ACCELERATION = ROWS
/** The position at the middle of the step. */
export const MIDDLE = ROWS + 16
/** The slot in the chunk, an integer; then the particle's `Flight`, where loss is 1 − keep. */
export const SLOT = ROWS + 32
export const LOSS = ROWS + 36
export const REACH = ROWS + 40
export const PUSH = ROWS + 44
/** How far across a cell of the curl volume the middle is in x, y and z; then the cell's address. */
export const CELL = ROWS + 48

/** The curl volume, with its first samples repeated at the far end of each axis so that no index wraps. */
export const VOLUME = 26624
export const VOLUME_EDGE = 33
