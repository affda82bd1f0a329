import { race } from '../race.mjs'
import { figure, lead, ms, ratio, size, table, whole } from '../report.mjs'
import { battle, workloads } from '../workloads.mjs'

const general = ['three-particles', 'three.quarks']

/** Who else can do each workload, and how many times faster than the fastest of them the kit aims to be. */
export const contests = {
  fountain: { others: ['wawa-vfx', ...general], aim: 12 },
  // wawa-vfx has neither turbulence nor colliders.
  storm: { others: general, aim: 45 },
  torches: { others: ['wawa-vfx', ...general], aim: 5 },
  battle: { others: ['wawa-vfx'], aim: 5 },
  hero: { others: ['a plain loop'], aim: 1 },
}

/** One workload, on the kit and on each peer that can do it. */
export async function peers(rig, name) {
  const workload = workloads[name]
  const libraries = ['kit', ...contests[name].others]
  const results = await race(
    rig,
    libraries.map((library) => ({ library, workload })),
  )
  const [kit, ...others] = results
  table(
    `\`${name}\``,
    results.map((result) => ({
      Library: result === kit ? 'r3f-particle-kit' : result.library,
      Alive: whole(result.alive),
      Frame: ms(result.time),
      'Against the kit': ratio(result.time / kit.time),
      '99th percentile': ms(result.worst),
      Uploaded: size(result.bytes),
      'A particle': `${figure(result.bytes / result.alive)} B`,
      'Plain copy': ms(result.floor),
      'Draw calls': whole(result.draws),
    })),
  )
  const [fastest] = others.toSorted((a, b) => a.time - b.time)
  const draws = workload.battle ? battle.layers.length : 1
  if (kit.draws !== draws) throw new Error(`${name} took ${kit.draws} draw calls, and should take ${draws}`)
  return [lead(`\`${name}\` against ${fastest.library}`, kit.time, fastest.time, contests[name].aim)]
}
