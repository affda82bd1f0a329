import { Color, MeshStandardMaterial, Uniform, type WebGLProgramParametersWithUniforms } from 'three'

/** `grain` is value noise, which lets thin snow lie in specks. It fades to its mean where it would shimmer. */
const declarations = /* glsl */ `
uniform sampler2D displacementMap;
uniform mat3 normalMatrix;
uniform vec3 uSnowColor;
uniform float uCoverDepth;

float grain(vec2 p) {
  vec2 cell = mod(floor(p), 256.0), t = smoothstep(0.0, 1.0, fract(p));
  vec2 near = mix(vec2(rand(cell), rand(cell + vec2(0, 1))), vec2(rand(cell + vec2(1, 0)), rand(cell + 1.0)), t.x);
  return mix(mix(near.x, near.y, t.y), 0.5, smoothstep(0.5, 1.5, length(fwidth(p))));
}
`

const snowColorChunk = /* glsl */ `
vec4 snow = texture2D(displacementMap, vSnowUv);
float cover = min(snow.x / uCoverDepth, 1.0);
cover += 3.0 * cover * (1.0 - cover) * (grain(vSnowUv * 3.7 * vec2(textureSize(displacementMap, 0))) - 0.5);
diffuseColor.rgb = mix(diffuseColor.rgb, uSnowColor, smoothstep(0.0, 1.0, cover));
`

const snowNormalChunk = /* glsl */ `
normal = nonPerturbedNormal = normalize(normalMatrix * snow.yzw) * faceDirection;
`

/** three's standard material, for its lights, shadows and fog. Its own `color` and `map` are the bare ground's. */
export class SnowMaterial extends MeshStandardMaterial {
  readonly snow = { uSnowColor: new Uniform(new Color()), uCoverDepth: new Uniform(1) }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    const varying = 'varying vec2 vSnowUv;'
    const append = (source: string, additions: Record<string, string>): string =>
      source.replace(/#include <(\w+)>/g, (line, chunk: string) => `${line}\n${additions[chunk] ?? ''}`)
    Object.assign(shader.uniforms, this.snow)
    shader.vertexShader = append(shader.vertexShader, { common: varying, uv_vertex: 'vSnowUv = uv;' })
    shader.fragmentShader = append(shader.fragmentShader, {
      common: varying + declarations,
      color_fragment: snowColorChunk,
      normal_fragment_begin: snowNormalChunk,
    })
  }
}
