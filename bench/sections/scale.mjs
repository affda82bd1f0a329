import { race } from '../race.mjs'
import { figure, goal, ms, ratio, size, table, whole } from '../report.mjs'
import { workloads } from '../workloads.mjs'

/** The kit from ten thousand particles to a million. */
export async function scale(rig) {
  const rows = []
  const goals = []
  for (const name of ['fountain', 'storm']) {
    const entries = [10_000, 100_000, 1_000_000].map((live) => ({ workload: { ...workloads[name], live } }))
    const results = await race(rig, entries)
    const [, middle, largest] = results.map(({ time, alive }) => time / alive)
    const growth = largest / middle
    goals.push(
      goal(
        `\`${name}\`: cost a particle, 1,000,000 over 100,000`,
        '1.5× or less',
        ratio(growth),
        growth <= 1.5,
        `${ms(results[2].time)} against ${ms(results[1].time)}`,
      ),
    )
    rows.push(
      ...results.map(({ alive, time, worst, bytes, floor }) => ({
        Workload: `\`${name}\``,
        Alive: whole(alive),
        Frame: ms(time),
        'A particle': `${figure((1e6 * time) / alive)} ns`,
        '99th percentile': ms(worst),
        Uploaded: size(bytes),
        'Plain copy': ms(floor),
      })),
    )
  }
  table('From 10,000 to 1,000,000', rows)
  return goals
}
