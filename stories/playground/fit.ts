import { createSimulation } from 'r3f-particle-kit/core'
import { Vector3 } from 'three'
import { toEffect } from '../../src/editor/save.js'
import { optionsOf, resolvedOf, type StoreSnapshot } from '../../src/editor/target-options.js'
import { scheduleOf } from '../../src/editor/tracks.js'

/** What the camera looks at, and how far back it stands. */
export interface View {
  centre: [number, number, number]
  distance: number
}

const MOMENTS = 10
const MOST_SECONDS = 5
/** The share of the particles that is kept in view; a few stray sparks would make the rest tiny. */
const SHOWN = 0.85

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0

/** A view of the effect that is playing, from a short run of a copy. Files come in any unit of length. */
export function fittedView(snapshot: StoreSnapshot): View | undefined {
  const [effect, ...layers] = snapshot.targets
  if (layers.length === 0) return undefined
  const simulation = createSimulation({ ...toEffect(snapshot, effect), autoPlay: true, paused: false })
  const step = Math.min(MOST_SECONDS, scheduleOf(snapshot, effect).length) / MOMENTS
  const places = Array.from({ length: MOMENTS }, () => (simulation.step(step), simulation.snapshot()))
    .flat()
    .map(({ position }) => new Vector3(...position))
  const centre = new Vector3(
    ...[0, 1, 2].map((axis) =>
      quantile(
        places.map((place) => place.getComponent(axis)),
        0.5,
      ),
    ),
  )
  const spread = quantile(
    places.map((place) => place.distanceTo(centre)),
    SHOWN,
  )
  const widths = layers.map((layer) => {
    const options = optionsOf(snapshot, layer)
    const { size, scale = 1 } = resolvedOf(options) as { size: number[]; scale?: number[] }
    return size[1] * Math.max(...[scale].flat().map(Math.abs))
  })
  // The widest layer is often a faint flash, which may well overflow.
  const radius = Math.max(spread + quantile(widths, 0.5) / 2, Math.max(...widths) / 8)
  return radius > 0 ? { centre: centre.toArray(), distance: 2.6 * radius } : undefined
}
