import type { ParticleSnapshot } from 'r3f-particle-kit/core'
import { Emitter, type EmitterProps, type EmitterRef } from 'r3f-particle-kit/webgpu'
import { createRef } from 'react'
import { expect } from 'vitest'

/** Two emitters with one seed, of which only one is on the GPU. */
export function twins() {
  const [cpu, gpu] = [createRef<EmitterRef>(), createRef<EmitterRef>()]
  return {
    cpu,
    gpu,
    both: (action: (emitter: EmitterRef) => void) => [cpu, gpu].forEach(({ current }) => action(current!)),
    scene: (props: EmitterProps) => (
      <>
        <Emitter seed={7} {...props} ref={cpu} simulate="cpu" />
        <Emitter seed={7} simulate="gpu" {...props} ref={gpu} />
      </>
    ),
    async agree(options?: Agreement) {
      expectSame(await gpu.current!.snapshotAsync(), cpu.current!.snapshot(), options)
    },
  }
}

interface Agreement {
  /** In units, and ten times that in units a second. */
  within?: number
  least?: number
  /** Pair the particles by their drawn lifetime, since a replaced member keeps its id on the GPU. */
  byLifetime?: boolean
}

export function expectSame(
  actual: ParticleSnapshot[],
  expected: ParticleSnapshot[],
  { within = 2e-3, least = 20, byLifetime }: Agreement = {},
) {
  expect(expected.length).toBeGreaterThanOrEqual(least)
  expect(actual.length).toBe(expected.length)
  if (byLifetime) for (const list of [actual, expected]) list.sort((a, b) => a.lifetime - b.lifetime)
  else expect(actual.map(({ id }) => id)).toEqual(expected.map(({ id }) => id))
  const worst = (part: (particle: ParticleSnapshot) => number[]) =>
    Math.max(
      ...actual.map((one, i) => Math.hypot(...part(one).map((value, k) => value - part(expected[i])[k]))),
    )
  expect(worst(({ position }) => position)).toBeLessThan(within)
  expect(worst(({ velocity }) => velocity)).toBeLessThan(10 * within)
  expect(worst(({ age, lifetime }) => [age, Math.min(lifetime, 1e9)])).toBeLessThan(1e-3)
}
