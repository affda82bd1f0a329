import * as v from 'valibot'
import { choice } from '../../../values/choices.js'
import { defineFeature } from '../../define.js'
import { ROOM, SortedUpload } from './sorted-upload.js'

const look = {
  /** Draw from far to near (`depth`), from old to new (`age`), or in any steady order (`none`). Default `none`. */
  sort: v.optional(choice('a sort order', ['none', 'depth', 'age']), 'none'),
}

/** Draws particles from far to near. The order of birth, which `age` asks for, is the one that a pool keeps anyway. */
export const sort = defineFeature(
  'sort',
  { look },
  {
    stepped: ({ sort }) => sort === 'depth',
    cpuOnly: ({ sort }) => sort === 'depth' && 'sort="depth" needs every position',
    attributes: ({ sort }) => (sort === 'depth' ? ROOM : undefined),
    look: ({ sort }) => sort === 'depth' && new SortedUpload(),
  },
)
