import { median } from '../race.mjs'
import { ms, table } from '../report.mjs'
import { workloads } from '../workloads.mjs'

const count = 100_000

/** The frame in which `emit(100000)` fills an empty field. */
export async function burst(rig) {
  const rows = []
  for (const name of ['fountain', 'storm']) {
    const page = await rig.open()
    const workload = { ...workloads[name], props: { rate: 0, capacity: count } }
    await page.call('start', { library: 'kit', workload })
    const [first, ...later] = await page.call('bursts', { count, most: 16 })
    const alive = await page.call('alive')
    if (alive !== count) throw new Error(`A burst of ${count} left ${alive} particles alive`)
    await page.close()
    rows.push({ Config: `\`${name}\``, 'The first on a page': ms(first), 'Later ones': ms(median(later)) })
  }
  table('A burst of 100,000', rows)
  return []
}
