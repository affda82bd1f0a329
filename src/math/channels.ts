// Which channel of a key each random value comes from. The AssemblyScript imports this file too.

export const LIFETIME = 0
export const SPEED = 1
export const SIZE = 2
export const OPACITY = 3
export const ANGLE = 4
export const SPIN = 5
export const MASS = 6
export const COLOR = 7
/** Three channels: x, y and z. */
export const VELOCITY = 8
export const STAGGER = 11
export const ADMISSION = 12
/** Four channels for the renderer: a flipbook's first frame, a mesh's axis. */
export const LOOK = 13
/** Shapes take this and all after it. */
export const SHAPE = 17
