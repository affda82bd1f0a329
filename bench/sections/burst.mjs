import { median } from '../race.mjs'
import { lead } from '../report.mjs'
import { workloads } from '../workloads.mjs'

const count = 100_000
const workload = { ...workloads.fountain, burst: count, props: { rate: 0, capacity: count } }

/** The frame in which `emit(100_000)` fills an empty field. */
export async function burst(rig) {
  const runs = []
  for (const library of ['kit', 'wawa-vfx']) {
    const page = await rig.open()
    await page.call('start', { library, workload })
    const [first] = await page.call('bursts', { count, most: 4 })
    runs.push({ library, page, first, times: [] })
  }
  for (let round = 0; round < 5; round++)
    for (const { page, times } of runs) times.push(...(await page.call('bursts', { count, most: 3 })))
  for (const { library, page } of runs) {
    const alive = await page.call('alive')
    if (alive !== count) throw new Error(`A burst of ${count} left ${alive} particles alive in ${library}`)
    await page.close()
  }
  const [kit, wawa] = runs
  return [
    lead('`burst` against wawa-vfx', median(kit.times), median(wawa.times), 25),
    lead("The same, a page's first", kit.first, wawa.first),
  ]
}
