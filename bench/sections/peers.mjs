import { race } from '../race.mjs'
import { figure, goal, ms, ratio, size, table, whole } from '../report.mjs'
import { workloads } from '../workloads.mjs'

/** How many times faster than the fastest peer the kit must be. */
const needed = { fountain: 4, storm: 30, torches: 3, hero: 1 }

/** One workload, on the kit and on each peer that can do it. */
export async function peers(rig, name) {
  const workload = workloads[name]
  // wawa-vfx has neither turbulence nor colliders.
  const libraries = workload.hero
    ? ['kit', 'a plain loop']
    : ['kit', ...(workload.turbulence ? [] : ['wawa-vfx']), 'three-particles', 'three.quarks']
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
  const lead = fastest.time / kit.time
  const sent = kit.bytes / kit.alive
  return [
    goal(`\`${name}\` against ${fastest.library}`, `${needed[name]}×`, ratio(lead), lead >= needed[name]),
    goal(`\`${name}\`: upload a particle`, '32 B or less', `${figure(sent)} B`, sent <= 32),
    ...(workload.emitters > 1
      ? [goal(`\`${name}\`: draw calls`, '1', whole(kit.draws), kit.draws === 1)]
      : []),
  ]
}
