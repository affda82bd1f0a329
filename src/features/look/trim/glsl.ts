import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { placeQuad, quadGlsl } from '../../../render/webgl/glsl/quad.js'
import { keptSides } from '../flip/index.js'
import { EMPTY } from './measure.js'

/** How many pixels beyond its edge a mip chain spreads a picture. Bilinear filtering spreads it by half a texel. */
export const MARGIN = 2.5

/**
 * `kitOutline` is where this vertex of the octagon lies on the quad, given the share of the quad that a pixel spans.
 * It is one end of the cut across its quarter's corner. Two frames that cross-fade get the octagon round both.
 */
const outlineChunk = (): string => /* glsl */ `
#ifdef OUTLINED
vec2 kitOutline(vec2 frames, vec2 span) {
  vec2 outward = sign(position.xy);
  vec2 inPicture = outward;
#ifdef FLIPPED
  inPicture *= 2. * ${keptSides()} - 1.;
#endif
  int quarter = int(dot(step(0., inPicture), vec2(1, 2)));
  vec3 reach = texelFetch(kitOutlines, ivec2(quarter, frames.x), 0).xyz;
#ifdef FRAME_BLEND
  reach = max(reach, texelFetch(kitOutlines, ivec2(quarter, frames.y), 0).xyz);
#endif
  vec2 texels = span * kitFrameTexels;
  vec2 margin = max(${MARGIN} * max(texels.x, texels.y), .5) / kitFrameTexels;
  vec2 side = min(reach.xy + margin, .5);
  float cut = max(side.x + side.y - reach.z - margin.x - margin.y, 0.);
  side -= cut * step(abs(position.xy), vec2(.3));
  return reach.z > float(${EMPTY}) ? outward * side : vec2(0);
}
#endif`

/** A quad that is seen at a slant takes its mip level from its far side. With no area, it costs no fragments. */
const moveCorner = /* glsl */ `
  if (position.z > 0.) {
#ifdef OUTLINED
    vec2 drawn = vec2(width.x, height.x);
#if defined(UPRIGHT) || defined(LYING) || defined(FRAMED) || defined(ORIENTED)
    vec3 across = cross(right, up);
    float far = length(centre) + length(drawn / 2. + abs(kitOffset * sides));
    pixel = kitPixel(vec3(0, 0, 1)) / max(abs(isOrthographic ? across.z : dot(across, centre) / (far * far)), 1e-9);
#endif
#ifdef OUTLINED_FRAMES
    corner = kitOutline(kitShownFrames, pixel / drawn);
#else
    corner = kitOutline(vec2(0), pixel / drawn);
#endif
#else
    corner = position.xy + sign(position.xy) * (vec2(width.y, height.y) - 1.) / 2.;
#endif
  }
  if (particle.color.a <= 0.) corner = vec2(0);`

export const createGlsl = (): GlslLook => ({
  ...quadGlsl,
  vertexDeclarations: outlineChunk(),
  placement: placeQuad(moveCorner),
})
