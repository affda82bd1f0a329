import { channelNamed, LOOK } from '../../../math/random.js'
import type { GlslLook } from '../../../render/webgl/glsl-look.js'

export const ROW = /* @__PURE__ */ channelNamed('flipbook.row')

export const glsl: GlslLook = {
  // The corners of the frame and of the next, and the way between them.
  declarations: 'varying vec4 vKitCells; varying float vKitBlend;',
  vertexDeclarations: /* glsl */ `
vec2 kitShownFrames;

vec2 kitCorner(float frame) {
  float row = floor((frame + .5) / kitFrames.x);
  vec2 corner = kitCell.xy + kitCell.zw * vec2(frame - row * kitFrames.x, row + 1.);
  return vec2(corner.x, 1. - corner.y);
}`,
  frame: /* glsl */ `
#ifdef SPRITE
#ifdef FRAME_CURVE
  float at = kitFrameOverLife(fract(min(particle.life, .999999) * kitFrameRepeats)).x;
#elif defined(FRAMES_OVER_LIFE)
  float at = kitPlayback.y * particle.age / max(particle.lifetime - kitFrames.w / max(kitPlayback.x, 1e-6), 1e-6);
#else
  float at = particle.age * kitPlayback.x;
#endif
  at = max(at, 0.) + 1e-4;
  vec2 steps = min(floor(at) + vec2(0, 1), kitPlayback.y - 1.) + floor(kitRandom(${LOOK}u) * kitPlayback.z);
  steps = floor(mod(steps + .5, kitFrames.z));
  vec2 frames = mix(steps, kitFrames.z - steps, step(kitFrames.y, steps));
  float closing = kitFrames.w - (particle.lifetime - particle.age) * kitPlayback.x;
  if (closing >= 0. && kitFrames.w > 0.) {
    at = closing;
    frames = kitFrames.y + min(floor(at) + vec2(0, 1), kitFrames.w - 1.);
  }
#ifdef ONE_ROW
  frames += kitFrames.x * (kitRows.x + floor(kitRandom(${ROW}u) * kitRows.y));
#endif
#ifdef HELD_FRAMES
  if (kitValues.frame >= 0.) frames = vec2(min(kitValues.frame, kitLastFrame));
#endif
  kitShownFrames = min(frames, kitLastFrame);
  vKitCells = vec4(kitCorner(frames.x), kitCorner(frames.y));
  vKitBlend = fract(at);
#endif`,
  // `kitCellTexel` samples one cell and nothing round it. The mip level stops while the cell is still four texels wide,
  // and the place keeps to the texels of the coarser level that lie wholly inside. Where halving a sheet has left a
  // remainder, its texels are not quite where their index says, so the place keeps further in.
  // Frames are mixed while premultiplied, so that one fading in brings no dark edge with it.
  fragmentDeclarations: /* glsl */ `
#ifdef SPRITE
vec4 kitCellTexel(vec2 corner, vec2 uv) {
  vec2 sheet = vec2(textureSize(kitMap, 0));
  vec2 cell = sheet * kitCell.zw;
  float lod = log2(max(max(length(dFdx(uv) * cell), length(dFdy(uv) * cell)), 1.));
  lod = min(lod, max(0., floor(log2(min(cell.x, cell.y)) - 1.999)));
#ifdef Map_TILED
  uv = fract(uv);
#endif
  vec2 exact = sheet / exp2(ceil(lod));
  vec2 texels = floor(exact + 1e-3);
  vec2 slack = min(2. * (exact - texels), 1.) - .01;
  vec2 low = ceil(corner * texels + slack) + .5;
  vec2 high = floor((corner + kitCell.zw) * texels - slack) - .5;
  vec2 middle = (corner + kitCell.zw / 2.) * texels;
  vec2 at = clamp((corner + uv * kitCell.zw) * texels, min(low, middle), max(high, middle));
  return textureLod(kitMap, at / texels, lod);
}

vec4 kitFlipbookTexel(vec2 uv) {
  vec4 texel = kitCellTexel(vKitCells.xy, uv);
#ifdef FRAME_BLEND
  texel = mix(texel, kitCellTexel(vKitCells.zw, uv), vKitBlend);
#endif
  return texel;
}
#endif`,
  texel: 'kitFlipbookTexel(uv)',
}
