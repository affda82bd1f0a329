import { onHardware } from '../../scripts/chromium.mjs'
import { median } from '../race.mjs'
import { figure, lead, ms, table, whole } from '../report.mjs'
import { workloads } from '../workloads.mjs'

const PICTURE = onHardware ? { width: 1920, height: 1080 } : { width: 1280, height: 720 }
/** A software rasteriser gets a fifth of the particles. */
const SHARE = onHardware ? 1 : 0.2
const ROUNDS = 4

const { fountain, storm } = workloads
const peers = ['wawa-vfx', 'three-particles', 'three.quarks']
/** The kit again, as a yardstick for what trimming costs and saves. */
const UNTRIMMED = 'the kit with `trim={false}`'
const flames = { live: 200, emitters: 1, props: { texture: { sprite: 'flame' }, size: [2, 3] } }
const cases = [
  ['Large flames', flames, [UNTRIMMED]],
  ['`fountain`', { ...fountain, live: SHARE * fountain.live }, [...peers, UNTRIMMED]],
  ['`storm`', { ...storm, live: SHARE * storm.live }, peers.slice(1)],
]

/** The libraries take turns, as in `race`. */
async function drawInTurns(rig, workload, libraries) {
  const runs = []
  for (const library of libraries) {
    const page = await rig.open({ rasterised: true })
    const untrimmed = { library: 'kit', workload: { ...workload, props: { ...workload.props, trim: false } } }
    await page.call('start', library === UNTRIMMED ? untrimmed : { library, workload })
    await page.call('fill')
    await page.call('frames', { most: 200, seconds: 0.5 })
    runs.push({ library, page, times: [] })
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const { times, lit } = await run.page.call('draw', { ...PICTURE, most: onHardware ? 50 : 6 })
      if (lit === 0) throw new Error(`${run.library} drew nothing`)
      run.times.push(...times.slice(1))
      run.lit = lit
    }
  }
  for (const run of runs) {
    run.alive = await run.page.call('alive')
    await run.page.close()
  }
  return runs.map((run) => ({ ...run, time: median(run.times) }))
}

/** Whole frames, with the draw calls that the other sections leave out: on Mesa's llvmpipe, or with HARDWARE_GPU on a GPU. */
export async function drawing(rig) {
  const rows = []
  const figures = []
  for (const [name, workload, others] of cases) {
    const runs = await drawInTurns(rig, workload, ['kit', ...others])
    const [kit, ...rest] = runs
    const [best = rest[0]] = rest
      .filter(({ library }) => library !== UNTRIMMED)
      .toSorted((a, b) => a.time - b.time)
    const title = `${name} at ${whole(workload.live)}, drawn${onHardware ? '' : ' on Mesa'}, against ${best.library}`
    figures.push(lead(title, kit.time, best.time))
    rows.push(
      ...runs.map(({ library, alive, time, lit }) => ({
        Workload: name,
        Library: library === 'kit' ? 'r3f-particle-kit' : library,
        Alive: whole(alive),
        'To a finished picture': ms(time),
        'Pixels lit': `${figure(100 * lit)} %`,
      })),
    )
  }
  table(`Drawn at ${PICTURE.width} × ${PICTURE.height}`, rows)
  return figures
}
