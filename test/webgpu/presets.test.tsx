import { presets } from 'r3f-particle-kit'
import { expect, test, vi } from 'vitest'
import { sideBySide } from './support/side-by-side.js'

const names = Object.keys(presets) as (keyof typeof presets)[]
/** Far enough back for the large ones, and a moment at which the short ones are under way. */
const distances: Partial<Record<(typeof names)[number], number>> = { fountain: 12, fireworks: 22, stars: 12 }
const moments: Partial<Record<(typeof names)[number], number>> = {
  explosion: 0.4,
  confetti: 0.5,
  fireworks: 2.5,
}

test('each preset gives the same picture on both renderers, wherever it is simulated', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const compare = await sideBySide(<color attach="background" args={['black']} />, {
    camera: { position: [0, 0, 0.01], fov: 50 },
  })
  for (const preset of names) {
    const distance = distances[preset] ?? 4
    for (const simulate of ['cpu', 'gpu'] as const) {
      const difference = await compare(
        ({ Effect }, isWebGpu) => (
          <Effect
            preset={preset}
            seed={5}
            position={[0, -distance / 4, -distance]}
            simulate={isWebGpu ? simulate : 'cpu'}
          />
        ),
        moments[preset] ?? 1,
      )
      expect.soft(difference, `${preset} on the ${simulate}`).toBeLessThan(0.05)
    }
  }
})
