/**
 * Statements that turn `diffuseColor` into `gl_FragColor`: the steps of a built-in material in its order, and then
 * premultiplied. Fog hides what adds or multiplies; it does not tint it.
 *
 * Alpha is what covers the page behind a transparent canvas: the light that was added, or the light that was taken
 * away. So a sprite's black or white surround covers nothing. Colour is kept within what a half float holds, since
 * bloom spreads one infinite or negative pixel into a square.
 *
 * `SCREEN` is a kind of `ADDITIVE`, and `SUBTRACTIVE` is `MULTIPLY` by the opposite colour. A `MAP_RAW` keeps its alpha
 * apart in `kitCover`, since its colour holds that already; fog tints only the share that it covers.
 */
export const outputChunk = /* glsl */ `
  gl_FragColor = clamp(diffuseColor, vec4(0), vec4(3e4, 3e4, 3e4, 1));
#include <tonemapping_fragment>
#include <colorspace_fragment>
  vec4 clear = gl_FragColor;
#include <fog_fragment>
#if defined(USE_FOG) && (defined(ADDITIVE) || defined(MULTIPLY))
  gl_FragColor = vec4(clear.rgb, clear.a * (1. - fogFactor));
#elif defined(USE_FOG) && defined(MAP_RAW)
  gl_FragColor.rgb = mix(clear.rgb, fogColor * kitCover, fogFactor);
#endif
#ifdef SUBTRACTIVE
  gl_FragColor.rgb = 1. - saturate(gl_FragColor.rgb);
#endif
  gl_FragColor.rgb *= gl_FragColor.a;
#ifdef SCREEN
  gl_FragColor = saturate(gl_FragColor);
#endif
#ifdef MAP_RAW
  gl_FragColor.a *= kitCover;
#elif defined(ADDITIVE)
  gl_FragColor.a = saturate(max3(gl_FragColor.rgb));
#elif defined(MULTIPLY)
  gl_FragColor.rgb += 1. - gl_FragColor.a;
  gl_FragColor.a = saturate(1. - average(gl_FragColor.rgb));
#endif
`

/** From 0 to 1, and unlike that of the pixels round it. */
export const DITHER = 'fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(.06711056, .00583715))))'

/**
 * A shadow map holds one depth, so opacity is dithered, for the map's filter to smooth. The colour is for the versions
 * of three that pack depth, or a point light's distance, into it.
 */
export const shadowOutputChunk = /* glsl */ `
#ifdef MAP_RAW
  diffuseColor.a *= kitCover;
#endif
  if (diffuseColor.a <= ${DITHER}) discard;
#ifdef POINT_SHADOW
  gl_FragColor = packDepthToRGBA(saturate((length(vKitPlace) - kitPlanes.x) / (kitPlanes.y - kitPlanes.x)));
#else
  gl_FragColor = packDepthToRGBA(gl_FragCoord.z);
#endif
`
