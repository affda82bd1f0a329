import { outputChunk } from '../../render/webgl/glsl/output.js'

/**
 * `clonkImage` is the cell's size and the image's, in pixels. `vTexel` is the place in the cell and the cell's corner.
 * `vInside` is the distance past the left and top edges of the world.
 */
const sharedChunk = /* glsl */ `
#include <common>
uniform vec4 clonkImage;
varying vec4 vTexel;
varying vec2 vInside;
flat varying vec4 vModulation;
`

/**
 * Reads the three texels that `packSprites` wrote. Game space has y down, so the ordinary rotation turns clockwise.
 * `clonkView` is the parallax shift, the share of the last tick's move to show, and whether to snap to whole pixels.
 */
export const vertexShader = /* glsl */ `
${sharedChunk}
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
uniform highp sampler2D clonkSprites;
uniform vec4 clonkView;
uniform vec2 clonkEdges;

vec4 clonkTexel(int part) {
  int index = 3 * gl_InstanceID + part;
  int width = textureSize(clonkSprites, 0).x;
  return texelFetch(clonkSprites, ivec2(index % width, index / width), 0);
}

void main() {
  vec4 path = clonkTexel(0);
  vec4 shape = clonkTexel(1);
  vec4 look = clonkTexel(2);

  vec2 place = clonkView.w > 0. ? trunc(path.xy) : mix(path.zw, path.xy, clonkView.z);
  float turn = radians(shape.z);
  place += mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * (2. * position.xy * shape.xy);
  vInside = place - clonkEdges;
  place += clonkView.xy;
  vTexel = vec4((position.xy + .5) * clonkImage.xy, look.xy);
  vModulation = vec4((ivec3(look.z) >> ivec3(16, 8, 0)) & 255, look.w) / 255.;

  vec4 mvPosition = modelViewMatrix * vec4(place.x, -place.y, shape.w, 1);
  gl_Position = projectionMatrix * mvPosition;
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}
`

/**
 * Samples stay half a texel inside the cell, so neighbouring frames never bleed in. The game modulates the stored
 * bytes, so that comes before decoding them from sRGB.
 */
export const fragmentShader = /* glsl */ `
${sharedChunk}
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
uniform sampler2D clonkSheet;

void main() {
  vec2 at = (vTexel.zw + clamp(vTexel.xy, vec2(.5), clonkImage.xy - .5)) / clonkImage.zw;
  vec4 texel = texture(clonkSheet, at);
  float opacity = texel.a - vModulation.a;
  if (opacity <= 0. || min(vInside.x, vInside.y) < 0. || at != saturate(at)) discard;
  vec4 diffuseColor = sRGBTransferEOTF(vec4(min(texel.rgb / texel.a, 1.) * vModulation.rgb, opacity));
#include <clipping_planes_fragment>
#include <logdepthbuf_fragment>
${outputChunk}
}
`
