import { allocations } from '../profile.mjs'
import { steadyPage } from '../race.mjs'
import { goal, size, table } from '../report.mjs'
import { workloads } from '../workloads.mjs'

/** What a steady frame allocates on the JavaScript heap. */
export async function allocation(rig) {
  const rows = []
  let most = 0
  for (const [name, workload] of Object.entries(workloads)) {
    const page = await steadyPage(rig, { workload })
    // Until V8 has optimised a function, its arithmetic allocates; what runs once a frame takes thousands of frames.
    await page.call('frames', { most: 4000, seconds: 8 })
    const { all, kit } = await allocations(page, { most: 300 })
    await page.close()
    most = Math.max(most, kit)
    rows.push({
      Workload: `\`${name}\``,
      'The kit': size(kit),
      'three, fiber and the benchmark': size(all - kit),
    })
  }
  table('Heap allocation in a steady frame', rows)
  return [goal('Allocation in a steady frame', '0 B', size(most), most < 0.5)]
}
