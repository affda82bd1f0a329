import type { EmitterProps } from 'r3f-particle-kit/webgpu'
import { TorusKnotGeometry } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { mountGpu } from './support/mount.js'
import { twins } from './support/twins.js'

const base = { rate: 90, lifetime: [0.6, 1.6], speed: [1, 3], mass: [0.5, 2], closedForm: false } as const
const gravity = { type: 'gravity' } as const
const falling = { position: [0, 1.2, 0], forces: [gravity] } satisfies EmitterProps
const hills = Float32Array.from(
  { length: 9 * 7 },
  (_, i) => 0.3 * Math.sin(i % 9) + 0.2 * Math.cos(Math.floor(i / 9)),
)
const places = Float32Array.from({ length: 3 * 211 }, (_, i) => Math.sin(i * i))

/** What the features' own examples, which twins.test.tsx runs, do not reach. */
const cases: Record<string, Record<string, EmitterProps>> = {
  forces: {
    'strong drag': { forces: [{ type: 'drag', coefficient: 40 }, gravity] },
    'damped spring with a rest length': {
      forces: [{ type: 'spring', position: [0, 1, 0], stiffness: 20, restLength: 0.5, damping: 1 }],
    },
    'stiff spring toward home': { shape: { type: 'box' }, forces: [{ type: 'spring', stiffness: 300 }] },
    'closed form': { closedForm: true, forces: [gravity, { type: 'drag' }] },
    'speed limit with a curve': { forces: [gravity], maxSpeed: 3, maxSpeedOverLife: [1, 0.2, 0.8] },
  },
  shapes: {
    'point with a velocity': { shape: { type: 'point' }, velocity: [[0, 1], 2, [-1, 1]] },
    'turned and stretched cone': {
      shape: { type: 'cone', angle: 0.7, radius: 0.5 },
      rotation: [1, 0, 0.5],
      scale: [1, 2, 1],
    },
    'fat torus': { shape: { type: 'torus', radius: 1, tube: 0.6 } },
    'mesh of many triangles': { shape: { type: 'mesh', geometry: new TorusKnotGeometry(1, 0.3, 24, 5) } },
    'many points': { shape: { type: 'points', positions: places } },
    'points for a count': {
      rate: 0,
      count: 53,
      lifetime: 1e3,
      shape: { type: 'points', positions: places },
      speed: 0,
    },
  },
  colliders: {
    'plane to rest on': { ...falling, colliders: [{ type: 'plane', restitution: 0, friction: 0.2 }] },
    'plane that reverses': { ...falling, colliders: [{ type: 'plane', response: 'reverse' }] },
    'plane that kills': { ...falling, colliders: [{ type: 'plane', response: 'kill' }] },
    'sphere to roll off': { ...falling, speed: [0, 1], colliders: [{ type: 'sphere', radius: 0.9 }] },
    'box to fall past': { ...falling, colliders: [{ type: 'box', size: [1.5, 1, 2] }] },
    'heightfield, from beside': {
      position: [-2.3, -0.1, 0],
      velocity: [1, 0, 0],
      forces: [gravity],
      colliders: [{ type: 'heightfield', heights: hills, resolution: [9, 7], size: [4, 3] }],
    },
    'heightfield of many cells': {
      ...falling,
      colliders: [{ type: 'heightfield', heights: hills, resolution: [9, 7], size: [4, 3] }],
    },
  },
  settings: {
    'more members than points': {
      rate: 0,
      count: 700,
      shape: { type: 'points', positions: places },
      speed: 0,
      lifetime: 1e3,
    },
    'local space': { space: 'local', rotation: [0, 0, 1], position: [3, 0, 0], forces: [gravity] },
    wrap: { shape: { type: 'box', size: [1, 2, 0] }, wrap: true, velocity: [2, 0, 1] },
    bursts: { rate: 0, bursts: [{ time: 0.1, count: 20, cycles: 3, interval: 0.33 }], forces: [gravity] },
    prewarm: { prewarm: 2, forces: [gravity] },
    'capacity that skips': { capacity: 30, lifetime: 0.555 },
    'capacity that replaces the oldest': { capacity: 30, overflow: 'oldest', lifetime: 3 },
    timestep: { timestep: 1 / 90, forces: [gravity] },
  },
}

describe.each(Object.entries(cases))(
  'one seed gives the same particles on the GPU and the CPU after a second',
  (kind, table) => {
    test(`for all ${kind}`, async () => {
      const warnings = vi.spyOn(console, 'warn')
      const pairs = Object.entries(table).map(([name, props]) => ({ name, props, pair: twins() }))
      const view = await mountGpu(
        pairs.map(({ name, props, pair }) => <group key={name}>{pair.scene({ ...base, ...props })}</group>),
      )
      view.step(1)
      for (const { name, pair } of pairs) {
        const failure = await pair.agree().catch((error: Error) => error.message)
        expect.soft(failure, name).toBeUndefined()
      }
      // A field that had fallen back to the CPU would agree too.
      expect(view.renderer.info.compute.calls).toBeGreaterThan(pairs.length)
      expect(warnings.mock.calls.filter(([text]) => String(text).includes('r3f-particle-kit'))).toEqual([])
    })
  },
)
