import { createRef } from 'react'
import { Emitter, type EmitterProps, type EmitterRef } from 'r3f-particle-kit'
import { expect, test } from 'vitest'
import { examples as carry } from '../../../src/features/motion/carry/examples.js'
import { examples as noise } from '../../../src/features/motion/noise/examples.js'
import { examples as orbit } from '../../../src/features/motion/orbit/examples.js'
import { examples as speed } from '../../../src/features/motion/speed-over-life/examples.js'
import { examples as velocity } from '../../../src/features/motion/velocity-over-life/examples.js'
import { easel } from './fixtures.js'

const spray = { seed: 3, rate: 12, lifetime: [1, 1.6], speed: [0.3, 1], size: 0.3, softness: 0 } as const

test.each([
  { name: 'noise', examples: noise },
  { name: 'what carries them', examples: [...carry, ...orbit, ...speed, ...velocity] },
])('the shader draws the particles of $name where the snapshot has them', async ({ examples }) => {
  const view = await easel({ width: 96, height: 96 })
  const empty = await view.draw(null)
  for (const [i, example] of examples.entries()) {
    const ref = createRef<EmitterRef>()
    const pose = {
      position: [0.3, -0.2, 0],
      rotation: i === 0 ? [0, 1, 0] : [0.4, 0, 0.7],
      scale: 1.2,
    } satisfies EmitterProps
    const drawn = await view.draw(<Emitter ref={ref} {...spray} {...pose} {...example} stretch={0} />, 1.5)
    const positions = ref.current!.snapshot().map(({ position }) => position)
    const placed = await view.draw(
      <Emitter count={positions.length} shape={{ type: 'points', positions }} size={0.36} softness={0} />,
    )
    expect.soft(drawn.distanceTo(placed) / placed.distanceTo(empty), `example ${i}`).toBeLessThan(0.02)
  }
})
