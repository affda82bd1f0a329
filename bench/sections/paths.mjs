import { race } from '../race.mjs'
import { ms, ratio, size, table } from '../report.mjs'
import { workloads } from '../workloads.mjs'

const { fountain, storm } = workloads
const stepped = { ...fountain, props: { closedForm: false } }
const sorted = { ...fountain, props: { sort: 'depth', blending: 'normal' } }

/** What each fast path is worth, and what a depth sort costs. Each is set against the first of its group. */
const groups = [
  [
    { name: '`fountain`, closed form', workload: fountain },
    { name: '`fountain`, stepped with SIMD', workload: stepped },
    { name: '`fountain`, stepped in TypeScript', workload: stepped, withoutSimd: true },
    { name: '`fountain`, stepped with SIMD and sorted by depth', workload: sorted },
  ],
  [
    { name: '`storm`, with SIMD', workload: storm },
    { name: '`storm`, in TypeScript', workload: storm, withoutSimd: true },
  ],
]

export async function paths(rig) {
  const rows = []
  for (const group of groups) {
    const results = await race(rig, group)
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
  table('Fast paths and the depth sort', rows)
  return []
}
