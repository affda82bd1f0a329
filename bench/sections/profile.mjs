import { allocations, hotSpots } from '../profile.mjs'
import { median, steadyPage } from '../race.mjs'
import { ms, size, table } from '../report.mjs'
import { fires, workloads } from '../workloads.mjs'

/** Where the kit's frame goes, and where it allocates. `props` are added to the workload's own. */
export async function profile(rig, name, props) {
  const workload = workloads[name] ?? fires
  const page = await steadyPage(rig, { workload: { ...workload, props: { ...workload.props, ...props } } })
  const times = await page.call('frames', { most: 4000, seconds: 4 })
  const { sites } = await allocations(page, { most: 300, seconds: 2 })
  const spots = await hotSpots(page, { most: 5000, seconds: 4 })
  await page.close()
  table(
    `\`${name}\`: a frame of ${ms(median(times))}`,
    spots
      .slice(0, 30)
      .map(([where, share]) => ({ Function: where, 'Own time': `${(100 * share).toFixed(1)} %` })),
  )
  if (sites.length > 0) {
    table(
      `\`${name}\`: allocation`,
      sites.slice(0, 12).map(([where, bytes]) => ({ Function: where, 'A frame': size(bytes) })),
    )
  }
  return []
}
