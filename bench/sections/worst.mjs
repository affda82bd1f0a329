import { median, steadyPage } from '../race.mjs'
import { cost, ms, table } from '../report.mjs'
import { STEP, workloads } from '../workloads.mjs'

const live = 200_000
const fountain = (props) => ({ ...workloads.fountain, live, props: { seed: 1, ...props } })

/** The first grows its pool and moves its epoch. The second has so few slots that it keeps closing its holes. */
const cases = [
  { name: '10 minutes', seconds: 600, workload: fountain() },
  { name: '20 seconds with a tight `capacity`', seconds: 20, workload: fountain({ capacity: 1.02 * live }) },
]

/** The same play twice, and the shorter time of each frame: the kit's hitches come in both, and the machine's do not. */
async function playTwice(rig, { workload, seconds }) {
  const plays = []
  while (plays.length < 2) {
    const page = await rig.open()
    await page.call('start', { library: 'kit', workload })
    plays.push(await page.call('play', Math.round(seconds / STEP)))
    await page.close()
  }
  return plays[0].map((time, frame) => Math.min(time, plays[1][frame]))
}

/** The worst frame of `fountain` with 200,000 alive, against an ordinary frame of the same field stepped. */
export async function worst(rig) {
  const page = await steadyPage(rig, { workload: fountain({ closedForm: false }) })
  const stepped = median(await page.call('frames', { most: 200 }))
  await page.close()
  const figures = []
  for (const each of cases) {
    const times = await playTwice(rig, each)
    const longest = [...times.keys()].sort((a, b) => times[b] - times[a]).slice(0, 8)
    table(
      `The longest frames in ${each.name}, where the median is ${ms(median(times))}`,
      longest.map((frame) => ({ At: `${((frame + 2) * STEP).toFixed(2)} s`, Frame: ms(times[frame]) })),
    )
    figures.push(cost(`The worst frame in ${each.name}, over a stepped frame`, times[longest[0]], stepped, 4))
  }
  return figures
}
