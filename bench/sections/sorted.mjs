import { race } from '../race.mjs'
import { cost } from '../report.mjs'
import { workloads } from '../workloads.mjs'

/** What `sort="depth"` adds to a frame. */
export async function sorted(rig) {
  const workload = workloads.sorted
  const [withSort, without] = await race(rig, [{ workload }, { workload: { ...workload, props: {} } }])
  return [cost('`sorted` over the same unsorted', withSort.time, without.time, 2)]
}
