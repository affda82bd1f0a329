import { median } from '../race.mjs'
import { goal, ms, result, table, whole } from '../report.mjs'
import { fires } from '../workloads.mjs'

/** Each needs a browser of its own, in which no shader has been compiled. */
async function onFreshPage(rig, name, argument) {
  const page = await rig.open({ rasterised: true, cold: true })
  const measured = await page.call(name, argument)
  await page.close()
  return measured
}

/** A `time` makes every frame count, so the field is then drawn at once, however long that takes. */
async function blocking(rig) {
  const live = await onFreshPage(rig, 'mountLive', { preset: 'fire' })
  const atOnce = await onFreshPage(rig, 'mountLive', { preset: 'fire', props: { time: 1 } })
  const from = `It shows after ${ms(live.drawn)}; drawn at once, it blocks for ${ms(atOnce.longest)}`
  return result("Mounting a page's first fire: the longest block", ms(live.longest), from)
}

async function firstPlay(rig) {
  const { frames, links } = await onFreshPage(rig, 'firstPlay', { preset: 'explosion' })
  const [main, finished] = ['main', 'finished'].map((key) => frames.map((frame) => frame[key]))
  const from = `${ms(main[0])} on the main thread and ${ms(finished[0])} to the picture; later frames ${ms(median(main))} and ${ms(median(finished))}`
  return goal('The first explosion after its mount: shaders linked', 0, links, links === 0, from)
}

/** Standalone `<Emitter preset="fire">` under `frameloop="never"`, from creating the root to the end of the first frame. */
async function standalone(rig) {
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
  const from = `${rows[1].Textures} textures; a frame takes ${rows[1]['Steady frame']}`
  return goal('200 standalone fires: shader programs', `${one}, as for one fire`, many, many === one, from)
}

export const mount = async (rig) => [await blocking(rig), await firstPlay(rig), await standalone(rig)]
