import { race } from '../race.mjs'
import { ms, ratio, result, size, table } from '../report.mjs'
import { workloads } from '../workloads.mjs'

const { fountain, storm } = workloads
const stepped = { ...fountain, props: { closedForm: false } }

/** What each fast path is worth. Each is set against the first of its group. */
const groups = [
  [
    { name: '`fountain`, closed form', workload: fountain },
    { name: '`fountain`, stepped with SIMD', workload: stepped },
    { name: '`fountain`, stepped in TypeScript', workload: stepped, withoutSimd: true },
  ],
  [
    { name: '`storm`, with SIMD', workload: storm },
    { name: '`storm`, in TypeScript', workload: storm, withoutSimd: true },
  ],
]

export async function paths(rig) {
  const rows = []
  const figures = []
  for (const group of groups) {
    const results = await race(rig, group)
    figures.push(
      ...results.slice(1).map(({ name, time }) => result(name, ms(time), `${ms(results[0].time)} otherwise`)),
    )
    rows.push(
      ...results.map(({ name, time, worst, bytes }) => ({
        '100,000 alive': name,
        Frame: ms(time),
        'Against the fastest': ratio(time / results[0].time),
        '99th percentile': ms(worst),
        Uploaded: size(bytes),
      })),
    )
  }
  table('Fast paths', rows)
  return figures
}
