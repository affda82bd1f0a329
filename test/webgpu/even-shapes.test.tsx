import type { EmitterProps } from 'r3f-particle-kit/webgpu'
import { test } from 'vitest'
import { mountGpu } from './support/mount.js'
import { twins } from './support/twins.js'

test('an even count on the GPU takes its places, and keeps them as the count and the shape change', async () => {
  const ring = { type: 'disc', thickness: 0, order: 'even', arc: 5 } as const
  const changes: EmitterProps[] = [
    { shape: { ...ring, order: 'random' }, speed: 0 },
    { shape: ring },
    { shape: ring, count: 30 },
    { shape: { ...ring, radius: 2, arc: 3 }, count: 25 },
  ]
  const pair = twins()
  const view = await mountGpu(null)
  for (const change of changes) {
    await view.update(pair.scene({ count: 20, speed: 1, ...change }))
    view.step(0.2)
    await pair.agree()
  }
})
