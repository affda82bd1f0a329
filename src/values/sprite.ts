/**
 * The colour of a texel: sRGB red, green and blue, and straight alpha, each from 0 to 1.
 * `u` and `v` are the texel's centre, from −1 to 1, with v up.
 */
export type Painter = (u: number, v: number) => readonly [r: number, g: number, b: number, a: number]

/** A built-in sprite. */
export interface Sprite {
  /** Texels along each side, or across and down. */
  size: number | readonly [width: number, height: number]
  /** How a sheet plays where the config gives no `flipbook`. */
  flipbook?: { columns: number; rows: number; [option: string]: unknown }
  paint: Painter
}
