import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { axisVector } from '../axis-values.js'

const vector = (parts: readonly Attribute[]): string =>
  `vec3(${parts.map(({ name }) => `kitValues.${name}`).join(', ')})`

/** Under a mirrored field, z is mirrored as an ordinary mesh's would be. */
const birthAxes = (attributes: readonly Attribute[]): string => /* glsl */ `
  vec3 y = kitUnit(${vector(attributes.slice(3))}, vec3(0, 1, 0));
  vec3 z = kitUnit(cross(${vector(attributes.slice(0, 3))}, y), kitUnit(vec3(0, -y.z, y.y), vec3(0, 0, 1)));
  axes = mat3(cross(y, z), y, z);
#ifndef LOCAL
  if (determinant(mat3(modelMatrix)) < 0.) axes[2] = -z;
#endif`

const worldAxes = /* glsl */ `
#ifdef VIEW_AXES
  axes = inverse(mat3(toView)) * scale;
#elif defined(FRAMED) && defined(LOCAL) && defined(SHADOW)
  axes = inverse(mat3(toView)) * mat3(kitLightView) * scale;
#elif defined(FRAMED) && defined(LOCAL)
  axes = inverse(mat3(toView)) * mat3(viewMatrix) * scale;
#endif`

/** `attributes` are the `BIRTH_AXES` of the facing, if it has any. */
export const createGlsl = (attributes: readonly Attribute[] | undefined): GlslLook => ({
  axes: /* glsl */ `
${attributes ? birthAxes(attributes) : worldAxes}
#ifdef ORIENTED
  vec3 angles = mod(${axisVector('orientation')} + ${axisVector('angularVelocity')} * turned, PI2);
  vec3 c = cos(angles);
  vec3 s = sin(angles);
  mat3 pitch = mat3(1, 0, 0, 0, c.x, s.x, 0, -s.x, c.x);
  mat3 yaw = mat3(c.y, 0, -s.y, 0, 1, 0, s.y, 0, c.y);
#ifdef YAW_FIRST
  orientation = yaw * pitch;
#else
  orientation = pitch * yaw;
#endif
  orientation *= mat3(c.z, s.z, 0, -s.z, c.z, 0, 0, 0, 1);
#endif`,
})
