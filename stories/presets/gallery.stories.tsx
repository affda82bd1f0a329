import { PerspectiveCamera, View } from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Effect } from 'r3f-particle-kit'
import type { CSSProperties, ReactNode } from 'react'
import { Scene } from '../support/scene.js'
import { backgrounds, framing, repeat, type Name } from './framing.js'
import { Logs } from './logs.js'

interface GalleryProps {
  background: keyof typeof backgrounds
  /** Gives the same particles on every run. */
  seed?: number
}

const grid: CSSProperties = {
  position: 'absolute',
  inset: 0,
  display: 'grid',
  gridTemplate: 'repeat(3, minmax(0, 1fr)) / repeat(6, minmax(0, 1fr))',
  font: '500 14px system-ui, sans-serif',
}

const tile: CSSProperties = {
  position: 'relative',
  color: 'inherit',
  boxShadow: '0 0 0 0.5px #8884',
  overflow: 'hidden',
}

function Tile({ name, background, seed }: GalleryProps & { name: Name }): ReactNode {
  const [height, distance] = framing[name]
  const tall = name === 'campfire'
  return (
    <a
      href={`./?path=/story/presets-each--${name}`}
      target="_top"
      style={{ ...tile, gridRow: tall ? 'span 2' : undefined }}
    >
      <View style={{ height: '100%' }}>
        <color attach="background" args={[backgrounds[background]]} />
        <PerspectiveCamera makeDefault fov={tall ? 58 : 45} position={[0, height, distance]} />
        <Effect preset={name} seed={seed} {...(name === 'explosion' && repeat)} />
        {name === 'campfire' && <Logs />}
      </View>
      <span style={{ position: 'absolute', left: 10, bottom: 8 }}>{name}</span>
    </a>
  )
}

function AllPresets(props: GalleryProps): ReactNode {
  return (
    <div style={{ position: 'relative', height: '100%' }}>
      <Scene orbit={false}>
        <View.Port />
      </Scene>
      <nav style={{ ...grid, color: props.background === 'dark' ? '#d5d9e2' : '#30343c' }}>
        {(Object.keys(framing) as Name[]).map((name) => (
          <Tile key={name} name={name} {...props} />
        ))}
      </nav>
    </div>
  )
}

export default {
  title: 'Presets/Gallery',
  component: AllPresets,
  args: { background: 'dark' },
  argTypes: {
    background: { control: 'inline-radio', options: Object.keys(backgrounds) },
    seed: { control: 'number' },
  },
} satisfies Meta<GalleryProps>

/** Every preset as it comes; the logs are ordinary meshes. A tile opens that preset's own story. */
export const Gallery: StoryObj<GalleryProps> = {}
