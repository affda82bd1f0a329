import type { ResolvedConfig } from '../../config/schema.js'

/** Whether quads or meshes are turned to point along their velocity. */
export const isAligned = ({ facing, stretch }: ResolvedConfig): boolean =>
  facing === 'velocity' || stretch > 0

/** Whether particles hide what is behind them: meshes, unless they blend or fade into the scene. */
export const writesDepth = ({ geometry, blending, depthFade }: ResolvedConfig): boolean =>
  !!geometry && blending === 'normal' && depthFade === 0

/** Whether they can be drawn with the opaque objects, so that all that is transparent sorts against them. */
export const isSolid = (config: ResolvedConfig): boolean =>
  writesDepth(config) &&
  config.depthTest &&
  config.opacity[0] === 1 &&
  !config.opacityOverLife &&
  !config.texture

/** Whether the shader reads the curve texture. */
export const hasCurves = ({ colorOverLife, opacityOverLife, sizeOverLife, trail }: ResolvedConfig): boolean =>
  !!(colorOverLife || opacityOverLife || sizeOverLife || trail)

/** Whether the picture changes with age alone. */
export const isAnimated = ({ flipbook, shader }: ResolvedConfig): boolean =>
  !!shader || (!!flipbook && flipbook.mode !== 'random')

/** A quad's width over its height: as given, or that of a frame of the sheet. */
export function aspectOf({ aspect, flipbook }: ResolvedConfig, sheetAspect: number | undefined): number {
  if (aspect || !sheetAspect) return aspect ?? 1
  if (!flipbook) return sheetAspect
  const { rect, rows, columns } = flipbook
  return (sheetAspect * rect.width * rows) / (rect.height * columns)
}
