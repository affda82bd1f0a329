import type { EffectRef } from 'r3f-particle-kit'
import * as library from 'r3f-particle-kit/presets'
import { useEffect, useRef } from 'react'
import { expect, test, vi } from 'vitest'
import { framing } from '../../stories/presets/framing.js'
import { sideBySide, type Kit } from './support/side-by-side.js'

type Name = keyof typeof library

/** A ribbon, a mesh and a sheet. Compiling all sixteen is slow: `VITE_EVERY_EFFECT=1 npx vitest run library` does it. */
const names = (
  import.meta.env.VITE_EVERY_EFFECT ? Object.keys(library) : ['laser', 'shield', 'waterSplash']
) as Name[]

/** One play, tilted toward the camera, and scaled to fill the view from 4 units away. */
function Spawned({ Effect, name }: Pick<Kit, 'Effect'> & { name: Name }) {
  const effect = useRef<EffectRef>(null)
  useEffect(() => {
    const scale = 4 / framing[name][1]
    effect.current!.spawn({
      position: [0, -0.6, -4],
      direction: [0.3, 1, 0.6],
      scale,
      color: '#0f4',
      seed: 5,
    })
  }, [name])
  return <Effect ref={effect} preset={library[name]} autoPlay={false} />
}

test('an effect of the presets entry, spawned, gives the same picture on both renderers', async () => {
  const warn = vi.spyOn(console, 'warn')
  const compare = await sideBySide(<color attach="background" args={['black']} />, {
    camera: { position: [0, 0, 0.01], fov: 50 },
    // Fiber's default kind of shadow map gets a warning from three, even while it is off.
    shadows: { enabled: false },
  })
  for (const name of names) {
    const difference = await compare(({ Effect }) => <Spawned Effect={Effect} name={name} />, 2 / 30)
    expect.soft(difference, name).toBeLessThan(0.05)
  }
  expect(warn.mock.calls.filter(([first]) => !String(first).includes('THREE.Clock'))).toEqual([])
})
