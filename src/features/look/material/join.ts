// The kit's shaders run first, and then the other material's, which takes the particle for an ordinary mesh.
import type { WebGLProgramParametersWithUniforms } from 'three'
import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import { DITHER } from '../../../render/webgl/glsl/output.js'
import type { ParticleMaterial } from '../../../render/webgl/particle-material.js'

/** Leaves the particle's matrices and colour for the other shader. Two of its features need a matrix for each fragment. */
export const handOver: GlslLook = {
  declarations: /* glsl */ `
#ifdef USE_NORMALMAP_OBJECTSPACE
varying mat3 vKitNormalMatrix;
#endif
#ifdef USE_TRANSMISSION
varying vec3 vKitScale;
#endif`,
  vertexDeclarations: 'mat4 kitModelView, kitModel; mat3 kitNormalMatrix; bool kitShown = false;',
  vertex: /* glsl */ `
  kitModelView = toView * mat4(axes[0] * size.x, 0, axes[1] * size.y, 0, axes[2] * size.z, 0, particle.position, 1);
#ifdef SHADOW
  kitModel = inverse(kitLightView) * kitModelView;
#else
  kitModel = inverse(viewMatrix) * kitModelView;
#endif
  kitNormalMatrix = transpose(inverse(mat3(kitModelView)));
#ifdef USE_NORMALMAP_OBJECTSPACE
  vKitNormalMatrix = kitNormalMatrix;
#endif
#ifdef USE_TRANSMISSION
  vKitScale = vec3(length(kitModel[0]), length(kitModel[1]), length(kitModel[2]));
#endif
  kitShown = true;`,
  fragmentDeclarations: 'vec4 kitTint;',
  fade: /* glsl */ `
#ifdef CUTOUT
  if (diffuseColor.a < kitAlphaTest) discard;
  diffuseColor.a = 1.;
#endif
#ifdef SHADOW
  if (diffuseColor.a <= ${DITHER}) discard;
#endif
  kitTint = vec4(diffuseColor.rgb, min(diffuseColor.a, 1.));
  return;`,
}

const MAIN = /void\s+main\s*\(/
const DIFFUSE = /vec4 diffuseColor\s*=[^;]*;/

/** three sends its own materials no uniform of ours again as a point light's camera turns to each face. */
const LIGHT_VIEW = '#define kitLightView (modelViewMatrix * inverse(modelMatrix))'

function join(
  { defines }: ParticleMaterial,
  own: string,
  between: string,
  other: string,
  main: string,
): string {
  const flags = Object.keys(defines)
  const isDeclared = (chunk: string): boolean => /<common|<packing|_pars_/.test(chunk) && own.includes(chunk)
  return /* glsl */ `
${flags.map((flag) => `#define ${flag}`).join('\n')}
${own.replace(MAIN, 'void kitMain(')}
${flags.map((flag) => `#undef ${flag}`).join('\n')}
${between}
${other.replace(/#include <\w+>/g, (chunk) => (isDeclared(chunk) ? '' : chunk)).replace(MAIN, 'void kitOtherMain(')}

void main() {
  kitMain();
${main}
}`
}

const MATRICES = /* glsl */ `
#undef USE_INSTANCING
#define modelViewMatrix kitModelView
#define modelMatrix kitModel
#define normalMatrix kitNormalMatrix`

const FRAGMENT_MATRICES = /* glsl */ `
#ifdef USE_NORMALMAP_OBJECTSPACE
#define normalMatrix vKitNormalMatrix
#endif
#ifdef USE_TRANSMISSION
#define modelMatrix mat4(vKitScale.x, 0, 0, 0, 0, vKitScale.y, 0, 0, 0, 0, vKitScale.z, 0, 0, 0, 0, 1)
#endif
`

const FADE = /* glsl */ `
  gl_FragColor.a *= kitTint.a;
#ifdef PREMULTIPLIED_ALPHA
  gl_FragColor.rgb *= kitTint.a;
#endif`

/** `placer` has the particles' shaders, with `handOver`. With `opaque`, the other's own alpha is ignored. */
export function joinShaders(
  placer: ParticleMaterial,
  shader: Pick<WebGLProgramParametersWithUniforms, 'vertexShader' | 'fragmentShader'>,
  opaque: boolean,
): void {
  const vertex = placer.vertexShader.replace('uniform mat4 kitLightView;', LIGHT_VIEW)
  const place = 'if (kitShown) kitOtherMain();'
  shader.vertexShader = join(placer, vertex, MATRICES, shader.vertexShader, place)
  const other = shader.fragmentShader
    .replace(DIFFUSE, '$& diffuseColor.rgb *= kitTint.rgb;')
    .replace(MAIN, `${FRAGMENT_MATRICES}$&`)
  const tint = DIFFUSE.test(other) ? '' : 'gl_FragColor.rgb *= kitTint.rgb;'
  const main = `kitOtherMain();\n${'SHADOW' in placer.defines ? '' : tint + FADE}`
  const between = opaque ? '#ifndef OPAQUE\n#define OPAQUE\n#endif' : ''
  shader.fragmentShader = join(placer, placer.fragmentShader, between, other, main)
}
