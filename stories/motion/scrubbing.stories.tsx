import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactNode } from 'react'
import { Emitter, ParticleField } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'

function Scrubbing({ seed }: { seed: number }): ReactNode {
  const [time, setTime] = useState(2.5)
  return (
    <>
      <Scene eye={[0, 2.6, 7]} target={[0, 1.4, 0]}>
        <gridHelper args={[12, 24, '#39415a', '#1f2433']} />
        <Emitter
          time={time}
          timestep={1 / 60}
          seed={seed}
          position={[-3, 0.1, 0]}
          rotation-z={-0.3}
          rate={120}
          shape={{ type: 'cone', angle: 0.08 }}
          speed={[7.5, 8.5]}
          lifetime={3}
          size={0.06}
          color={['#6fd3ff', '#b9a0ff']}
          trail={{ length: 0.12, segments: 6 }}
          forces={[
            { type: 'gravity' },
            { type: 'turbulence', strength: 2 },
            { type: 'jitter', strength: 0.2 },
          ]}
          colliders={[{ type: 'plane', friction: 0.4 }]}
          subEmitters={[{ on: 'collision', field: 'splash', count: 4, inheritColor: false }]}
        />
        <ParticleField
          name="splash"
          seed={seed}
          shape={{ type: 'cone', angle: 1 }}
          speed={[0.5, 2.2]}
          lifetime={0.4}
          size={0.04}
          color="#ffc766"
          forces={[{ type: 'gravity' }]}
        />
      </Scene>
      <label
        style={{
          position: 'absolute',
          inset: 'auto 24px 20px',
          display: 'flex',
          gap: 12,
          color: '#fff',
          font: '14px monospace',
        }}
      >
        <input
          type="range"
          max={10}
          step={0.01}
          value={time}
          onChange={(event) => setTime(event.target.valueAsNumber)}
          style={{ flex: 1 }}
        />
        {time.toFixed(2)} s
      </label>
    </>
  )
}

export default { title: 'Motion/Scrubbing', component: Scrubbing } satisfies Meta

/** Each position of the slider shows the very same particles, from whichever side it is reached. */
export const ScrubbingStory: StoryObj<typeof Scrubbing> = { name: 'Scrubbing', args: { seed: 1 } }
