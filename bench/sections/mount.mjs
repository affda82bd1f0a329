import { median } from '../race.mjs'
import { goal, ms, table, whole } from '../report.mjs'
import { fires } from '../workloads.mjs'

/** Standalone `<Emitter preset="fire">`, from creating the fiber root to the end of the first frame. */
export async function mount(rig) {
  const rows = []
  for (const emitters of [1, fires.emitters]) {
    const page = await rig.open()
    const { time, programs, textures } = await page.call('start', {
      library: 'kit',
      workload: { ...fires, emitters },
    })
    await page.call('fill')
    const times = await page.call('frames', { most: 400, seconds: 3 })
    const { draws } = await page.call('traffic', { most: 3 })
    rows.push({
      Emitters: emitters,
      'Mount and first frame': ms(time),
      'Shader programs': programs,
      Textures: textures,
      Alive: whole(await page.call('alive')),
      'Steady frame': ms(median(times)),
      'Draw calls': whole(draws),
    })
    await page.close()
  }
  table('Mounting standalone fires', rows)
  const [one, many] = rows.map((row) => row['Shader programs'])
  return [goal('200 fires: shader programs', `${one}, as for one fire`, many, many === one)]
}
