import { channelNamed } from '../../../math/random.js'
import type { GlslCode } from '../../../render/webgl/glsl-look.js'

/** Two channels: where in the built-in noise a particle lies. */
export const NOISE_PLACE = /* @__PURE__ */ channelNamed('dissolve')

/**
 * `vKitDissolve` is the threshold, the edge's width and the particle's place in the noise. The edge grows from nothing,
 * so that a whole particle has none. Both its sides are smoothed over a pixel, except at a threshold of 0 or 1, where
 * all or none is left. What is gone is discarded only after the last look has taken its derivatives.
 */
export const dissolveGlsl = (moved: GlslCode | undefined, place: string): GlslCode => ({
  declarations: `${moved?.declarations ?? ''} varying vec4 vKitDissolve;`,
  vertex: /* glsl */ `${moved?.vertex ?? ''}
  float threshold = kitDissolveOverLife(particle.life).x;
  vKitDissolve = vec4(threshold, min(kitDissolveEdge, threshold), 0, 0);
#ifdef DISSOLVE_NOISE
  vKitDissolve.zw = vec2(kitRandom(${NOISE_PLACE}u), kitRandom(${NOISE_PLACE + 1}u));
#endif`,
  color: /* glsl */ `
  float above = texture(kitDissolveMap, ${place} + vKitDissolve.zw).r - vKitDissolve.x;
  float pixel = max(min(fwidth(above), min(vKitDissolve.x, 1. - vKitDissolve.x)), 1e-6);
  float left = vKitDissolve.x < 1e-4 ? 1. : vKitDissolve.x > .9999 ? 0. : saturate(above / pixel + .5);
  float across = saturate(above / max(vKitDissolve.y, 1e-6));
  float inEdge = vKitDissolve.y < 1e-4 ? 0. : saturate((vKitDissolve.y - above) / pixel + .5);
#ifdef DISSOLVE_COLOR
  diffuseColor.rgb = mix(diffuseColor.rgb, kitDissolveColor(across).rgb, inEdge);
#else
  left *= mix(1., across, inEdge);
#endif
  diffuseColor.a *= left;`,
  fade: 'if (diffuseColor.a <= 0.) discard;',
})
