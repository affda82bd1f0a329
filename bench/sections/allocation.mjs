import { allocations } from '../profile.mjs'
import { steadyPage } from '../race.mjs'
import { goal, size, table } from '../report.mjs'
import { workloads } from '../workloads.mjs'

/** Few enough for the thousands of frames that V8 needs before it optimises what runs only once in each. */
const live = 20_000

/** What a steady frame allocates on the JavaScript heap. Until a function is optimised, its arithmetic allocates. */
export async function allocation(rig) {
  const rows = []
  let most = 0
  for (const name of ['fountain', 'storm', 'torches', 'hero']) {
    const page = await steadyPage(rig, { workload: { ...workloads[name], live } })
    await page.call('frames', { most: 5000 })
    const { all, kit } = await allocations(page, { most: 300 })
    await page.close()
    most = Math.max(most, kit)
    rows.push({
      Workload: `\`${name}\``,
      'The kit': size(kit),
      'three, fiber and the benchmark': size(all - kit),
    })
  }
  table('Heap allocation in a steady frame, with 20,000 alive', rows)
  return [goal('Allocation in a steady frame', '0 B', size(most), most < 0.5)]
}
