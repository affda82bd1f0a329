/** How one particle is drawn. */
export interface ClonkSprite {
  /** From the particle to the sprite's centre, in pixels. */
  offsetX: number
  offsetY: number
  /** In pixels. Nothing is drawn if either is below 1. */
  halfWidth: number
  halfHeight: number
  /** Clockwise, in degrees. */
  angle: number
  /** Which cell of the image, counted from Face. */
  column: number
  row: number
  /** `0xTTRRGGBB`. RGB multiplies the image; T is subtracted from its alpha. */
  color: number
}

/** Fields start at 0.5 so that V8 lays them out as doubles. */
export function createSprite(): ClonkSprite {
  return {
    offsetX: 0.5,
    offsetY: 0.5,
    halfWidth: 0.5,
    halfHeight: 0.5,
    angle: 0.5,
    column: 0,
    row: 0,
    color: 0.5,
  }
}
