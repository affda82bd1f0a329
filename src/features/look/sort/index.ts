import * as v from 'valibot'
import { createShares } from '../../../render/look/share.js'
import { choice } from '../../../values/choices.js'
import { defineFeature } from '../../define.js'
import { DepthSort } from './depth-sort.js'

const look = {
  /** Draw from far to near (`depth`), from old to new (`age`), or in any steady order (`none`). Default `none`. */
  sort: v.optional(choice('a sort order', ['none', 'depth', 'age']), 'none'),
}

/** One serves every field, so it takes memory only for the largest. */
const share = /* @__PURE__ */ createShares<null, DepthSort>()

/** Draws particles from far to near. The order of birth, which `age` asks for, is the one that a pool keeps anyway. */
export const sort = defineFeature(
  'sort',
  { look },
  {
    stepped: ({ sort }) => sort === 'depth',
    cpuOnly: ({ sort }) => sort === 'depth' && 'sort="depth" needs every position',
    look: ({ sort }, { keep }) =>
      sort === 'depth' && { order: keep('sort', null, () => share(null, () => new DepthSort())).value.order },
  },
)
