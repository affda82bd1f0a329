import type { Meta, StoryObj } from '@storybook/react-vite'
import { useMemo, useState, type ReactNode } from 'react'
import { ParticleField, pointsFromImage } from 'r3f-particle-kit'
import { TorusKnotGeometry } from 'three'
import { Scene } from '../support/scene.js'

const knot = { type: 'mesh', geometry: new TorusKnotGeometry(1, 0.3, 160, 24) } as const

function lettering(text: string): ImageData {
  const pen = new OffscreenCanvas(480, 140).getContext('2d')!
  const gradient = pen.createLinearGradient(0, 0, 480, 0)
  ;['#38d5ff', '#a07bff', '#ff6b9d'].forEach((color, i) => gradient.addColorStop(i / 2, color))
  Object.assign(pen, {
    fillStyle: gradient,
    font: 'bold 110px sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  })
  pen.fillText(text || '…', 240, 70, 470)
  return pen.getImageData(0, 0, 480, 140)
}

function Hero({ text, morphed }: { text: string; morphed: boolean }): ReactNode {
  const words = useMemo(() => pointsFromImage(lettering(text), { width: 7 }), [text])
  const [clicked, setClicked] = useState(false)
  const solid = morphed !== clicked
  return (
    <Scene eye={[0, 0, 6]} target={[0, 0, 0]} orbit={false} onPointerMissed={() => setClicked(!clicked)}>
      <ParticleField
        count={20_000}
        shape={solid ? knot : words}
        color={solid ? ['#38d5ff', '#a07bff', '#ff6b9d'] : 'white'}
        size={[0.015, 0.03]}
        mass={[0.6, 1.6]}
        forces={[
          { type: 'spring', stiffness: 14, damping: 4 },
          // It waits far below the words until the pointer first moves.
          {
            type: 'attractor',
            follow: 'pointer',
            position: [0, -50, 0],
            strength: -6,
            softening: 0.4,
            radius: 1.5,
          },
          { type: 'turbulence', strength: 0.3 },
        ]}
      />
    </Scene>
  )
}

export default { title: 'Motion/Landing-page hero', component: Hero } satisfies Meta

/** Move the pointer through the words; click to morph. */
export const LandingPageHero: StoryObj<typeof Hero> = { args: { text: 'Particles', morphed: false } }
