import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { shareSceneColor } from './scene-color.js'

/** Where its opacity is over 1 in this, a particle hides what it bends. Fainter, it lets other particles' bends show. */
export const COVER = 8

/**
 * `vKitBend` leads from the fragment to the particle's centre, or to a strip's middle line, in pixels. The copy of the
 * scene has been tone mapped, encoded and fogged already, so it goes out as it is, tinted by the particle's colour.
 */
export const glsl: GlslLook = {
  skipInShadows: true,
  declarations: 'varying vec2 vKitBend;',
  vertex: /* glsl */ `
#ifdef STRIP
  vec4 middle = projectionMatrix * vec4(kitStripCentre, 1);
#else
  vec4 middle = projectionMatrix * toView * vec4(particle.position, 1);
#endif
  vKitBend = (middle.xy / max(middle.w, 1e-4) - gl_Position.xy / max(gl_Position.w, 1e-4)) * kitViewport.zw / 2.;`,
  fragmentDeclarations: 'uniform sampler2D kitSceneColor;',
  output: /* glsl */ `
  float opacity = saturate(diffuseColor.a);
  vec2 at = clamp(gl_FragCoord.xy + vKitBend * kitDistortion * opacity, kitViewport.xy + .5, kitViewport.xy + kitViewport.zw - .5);
  gl_FragColor = textureLod(kitSceneColor, at / vec2(textureSize(kitSceneColor, 0)), 0.) * saturate(${COVER}. * opacity);
  gl_FragColor.rgb *= mix(vec3(1), linearToOutputTexel(vec4(vKitColor.rgb, 1)).rgb, opacity);`,
  setUp(material, renderer, keep) {
    const scene = keep('sceneColor', renderer, () => shareSceneColor(renderer)).value
    material.uniforms.kitSceneColor = { value: null }
    return (_scene, camera) => {
      material.uniforms.kitSceneColor.value = scene.capture(renderer, camera)
      material.uniformsNeedUpdate = true
    }
  },
}
