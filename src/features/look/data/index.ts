import * as v from 'valibot'
import type { BirthValue } from '../../../simulation/birth/spawn-params.js'
import { range, type Range, type Vec2 } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'

const ranges = v.pipe(
  v.array(range(), 'is not a list of up to four ranges'),
  v.maxLength(4, 'has more than four ranges'),
)

const birth = {
  /** Up to four ranges for your own use, drawn at birth: `particle.data` in `shader`, and `data` in events. Default: all 0. */
  data: v.optional(ranges as v.GenericSchema<readonly Range[], Vec2[]>, []),
}

const values = [0, 1, 2, 3].map((i): BirthValue<{ data: Vec2[] }> => ({
  name: `data${i}`,
  range: ({ data }) => data[i] ?? [0, 0],
}))

/** Four numbers that each particle keeps for the user. */
export const data = defineFeature(
  'data',
  { birth },
  {
    values,
    eventData: values,
    look: (_config, { uses }) =>
      uses(values) && {
        glsl: {
          displace: `particle.data = vec4(${values.map(({ name }) => `kitValues.${name}`).join(', ')});`,
        },
      },
  },
)
