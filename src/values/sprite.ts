import { pair } from './numbers.js'

/**
 * The colour of a texel: sRGB red, green and blue, and straight alpha, each from 0 to 1.
 * `u` and `v` are the texel's centre, from −1 to 1, with v up.
 */
export type Painter = (u: number, v: number) => readonly [r: number, g: number, b: number, a: number]

/** A picture that is painted when it is first drawn. A file holds it as a PNG. */
export interface Painting {
  /** Texels along each side, or across and down. */
  size: number | readonly [width: number, height: number]
  paint: Painter
}

export const isPainting = (value: unknown): value is Painting =>
  typeof (value as Painting | null | undefined)?.paint === 'function'

/** A built-in sprite. */
export interface Sprite extends Painting {
  /** How a sheet plays where the config gives no `flipbook`. */
  flipbook?: { columns: number; rows: number; [option: string]: unknown }
}

export const paintingSize = /* @__PURE__ */ pair({ min: 1, max: 4096, integer: true })
