import { live } from '../values/live.js'
import { tagged } from '../values/structure.js'
import { defineCollider, responseEntries, type Surface } from './collider.js'

/** What `meshCollider(object)` returns. The sweep comes with it, which keeps its library out of the main entry. */
export const mesh = defineCollider(
  tagged('mesh', {
    /** Set by `meshCollider`. */
    surface: live<() => Surface>('made by meshCollider(object)', (value) => typeof value === 'function'),
    ...responseEntries,
  }),
  ({ surface }) => surface(),
)
