import { median } from '../race.mjs'
import { lead } from '../report.mjs'
import { STEP, workloads } from '../workloads.mjs'

const PAGES = 3

/** The median frame of a page's first three seconds, before V8 has optimised what runs only once in each. */
export async function start(rig) {
  const figures = []
  for (const name of ['fountain', 'torches']) {
    const times = { kit: [], 'wawa-vfx': [] }
    for (let round = 0; round < PAGES; round++) {
      for (const library of Object.keys(times)) {
        const page = await rig.open()
        await page.call('start', { library, workload: workloads[name] })
        times[library].push(...(await page.call('frames', { most: 3 / STEP })))
        await page.close()
      }
    }
    figures.push(
      lead(`\`${name}\` against wawa-vfx, first three seconds`, ...Object.values(times).map(median)),
    )
  }
  return figures
}
