import { median } from '../race.mjs'
import { cost } from '../report.mjs'

const tenfold = (what, name, size) => [
  `Ten times the emitters: ${what}`,
  { name, size: 10 * size },
  { name, size },
  15,
]

/** A title, two cases of page/growth.jsx, and how many times the second's time the first may take. */
const comparisons = [
  tenfold('a full pool, `overflow="oldest"`', 'oldest', 200),
  tenfold('a full pool, `overflow="soft"`', 'soft', 200),
  tenfold('one-shots with `onComplete`', 'oneShots', 200),
  tenfold('unmounting', 'unmounting', 200),
  tenfold('mounting named fields', 'namedFields', 50),
  [
    'A change beside a shape of 100,000 points, over one of 100',
    { name: 'besideShape', size: 100_000 },
    { name: 'besideShape', size: 100 },
    2,
  ],
  [
    'Tuning `intensity` with 2,000 emitters, over a steady frame',
    { name: 'tuningIntensity', size: 2000 },
    { name: 'steady', size: 2000 },
    4,
  ],
  [
    'Tuning the wind in every frame, over `closedForm={false}`',
    { name: 'tuningWind', size: 100_000 },
    { name: 'tuningWindStepped', size: 100_000 },
    2,
  ],
]

/** Ten times the work should cost about ten times as much, and a change should cost what it touches. */
export async function growth(rig) {
  const figures = []
  for (const [title, first, second, allowed] of comparisons) {
    const page = await rig.open()
    const times = [[], []]
    // The first round only warms the compiler.
    for (let round = 0; round < 4; round++) {
      for (const [side, each] of [first, second].entries()) {
        const time = await page.call('growth', each)
        if (round > 0) times[side].push(time)
      }
    }
    await page.close()
    figures.push(cost(title, ...times.map(median), allowed))
  }
  return figures
}
