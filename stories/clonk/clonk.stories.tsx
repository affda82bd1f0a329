import type { Meta, StoryObj } from '@storybook/react-vite'
import { ClonkParticles } from 'r3f-particle-kit/clonk'
import { useState, type CSSProperties, type ReactNode } from 'react'
import { Scene } from '../support/scene.js'
import { paintDefinitions } from './definitions.js'
import { HEIGHT, isSolid, WIDTH } from './landscape.js'
import { addClouds, Landscape, runValley, throwGuests } from './valley.js'

interface Args {
  wind: number
  gravity: number
  effectLevel: number
  scrollSpeed: number
  size: number
  speed: number
  timeScale: number
  smooth: boolean
  pixelated: boolean
}

const caption: CSSProperties = {
  position: 'absolute',
  left: 8,
  bottom: 8,
  padding: '6px 10px',
  borderRadius: 6,
  background: '#000a',
  color: '#eee',
  font: '13px/1.5 system-ui',
  whiteSpace: 'pre-line',
}

function Valley({ scrollSpeed, size, speed, ...world }: Args): ReactNode {
  const [own] = useState(paintDefinitions)
  const [files, setFiles] = useState<File[]>([])
  const [guests, setGuests] = useState<string[]>([])
  const [notes, setNotes] = useState<string[]>([])
  // An error is told once in a component's life, so each drop gets a new one.
  const [drops, setDrops] = useState(0)
  const take = (given: FileList | null): void => {
    const arrived = [...(given ?? [])]
    const ending = ({ name }: File): string => name.slice(-4).toLowerCase()
    // One file at a time works too: it joins the other kind from before.
    const kept = arrived.length === 1 ? files.filter((file) => ending(file) !== ending(arrived[0])) : []
    setFiles([...kept.slice(-1), ...arrived])
    setNotes([])
    setDrops(drops + 1)
  }
  return (
    <div
      style={{ position: 'relative', height: '100%' }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        take(event.dataTransfer.files)
      }}
    >
      <Scene orthographic orbit={false}>
        <Landscape scrollSpeed={scrollSpeed} />
        <ClonkParticles
          {...world}
          src={own}
          seed={1}
          width={WIDTH}
          height={HEIGHT}
          isSolid={isSolid}
          onLoad={(_definitions, loaded) => addClouds(loaded)}
          onTick={(ticking) => runValley(ticking, guests.length === 0, speed)}
        />
        <ClonkParticles
          key={drops}
          {...world}
          src={files}
          width={WIDTH}
          height={HEIGHT}
          isSolid={isSolid}
          onLoad={(definitions) => {
            setGuests(definitions.map(({ definition }) => definition.name))
            setNotes((before) => [...before, ...definitions.flatMap(({ warnings }) => warnings)])
          }}
          onError={({ message }) => setNotes((before) => [...before, message])}
          onTick={(ticking) => throwGuests(ticking, guests, size, speed)}
        />
      </Scene>
      <label style={caption}>
        {guests.length > 0 ? `Playing ${guests.join(', ')}. ` : ''}
        Drop a Particle.txt and its Graphics.png here, or <u style={{ cursor: 'pointer' }}>choose them</u>.
        <input
          type="file"
          multiple
          hidden
          accept=".txt,.png"
          onChange={(event) => take(event.target.files)}
        />
        {notes.slice(0, 6).map((note) => `\n${note}`)}
      </label>
    </div>
  )
}

const range = (min: number, max: number, step = 1) => ({
  control: { type: 'range', min, max, step } as const,
})

export default {
  title: 'Clonk/Particles',
  render: (args) => <Valley {...args} />,
  args: {
    wind: 25,
    gravity: 0.2,
    effectLevel: 200,
    scrollSpeed: 30,
    size: 10,
    speed: 60,
    timeScale: 1,
    smooth: true,
    pixelated: false,
  },
  argTypes: {
    wind: range(-100, 100),
    gravity: range(0, 0.6, 0.01),
    effectLevel: range(0, 300),
    scrollSpeed: range(0, 200),
    size: { ...range(1, 60), description: 'Half-width of your own particles, in pixels' },
    speed: { ...range(0, 150), description: 'The level that the fountains cast with' },
    timeScale: range(0, 3, 0.05),
  },
} satisfies Meta<Args>

/** Fires, smoke, leaves and far clouds in the wind. The two fountains throw whatever you drop onto it. */
export const DropYourOwn: StoryObj<Args> = {}
