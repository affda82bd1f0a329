import type { BirthValue } from '../../simulation/birth/spawn-params.js'
import type { Vec2 } from '../../values/numbers.js'

/** The three birth values of a `rangeVector` option, named as it is with X, Y and Z after. */
export const axisValues = <Key extends string>(
  key: Key,
  initial: number,
): BirthValue<Record<Key, Vec2[]>>[] =>
  ['X', 'Y', 'Z'].map((axis, i) => ({ name: key + axis, initial, range: (config) => config[key][i] }))

/** Such values as a GLSL `vec3`. */
export const axisVector = (key: string): string =>
  `vec3(kitValues.${key}X, kitValues.${key}Y, kitValues.${key}Z)`
