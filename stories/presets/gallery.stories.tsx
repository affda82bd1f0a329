import { PerspectiveCamera, View } from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef, useState, type CSSProperties, type ReactNode } from 'react'
import { Scene } from '../support/scene.js'
import { catalog, Repeating, type CatalogEntry } from './catalog.js'
import { backgrounds } from './framing.js'
import './gallery.css'
import { Logs } from './logs.js'

interface GalleryProps {
  background: keyof typeof backgrounds
  /** Gives the same particles on every run. */
  seed?: number
}

interface TileProps extends GalleryProps {
  entry: CatalogEntry
  open: boolean
  onOpen(): void
}

function Tile({ entry, background, seed, open, onOpen }: TileProps): ReactNode {
  const [height, distance] = entry.framing
  const tall = entry.name === 'campfire'
  return (
    <li style={{ gridRow: tall ? 'span 2' : undefined }}>
      <View>
        <color attach="background" args={[backgrounds[background]]} />
        <PerspectiveCamera makeDefault fov={tall ? 58 : 45} position={[0, height, distance]} />
        <Repeating entry={entry} seed={seed} />
        {entry.name === 'campfire' && <Logs />}
      </View>
      <button type="button" aria-expanded={open} onClick={onOpen}>
        {entry.name}
      </button>
    </li>
  )
}

function CodeCard({ entry: { name, code }, onClose }: { entry: CatalogEntry; onClose(): void }): ReactNode {
  const [copyLabel, setCopyLabel] = useState('Copy')
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(code).then(
      () => setCopyLabel('Copied'),
      () => setCopyLabel('Select it to copy'),
    )
  return (
    <dialog open aria-label={name}>
      <header>
        <h2>{name}</h2>
        <button type="button" autoFocus onClick={copy}>
          {copyLabel}
        </button>
        <a href={`./?path=/story/playground--playground&args=preset:${name}`} target="_top">
          Open in the editor
        </a>
        <button type="button" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </header>
      <pre>{code}</pre>
    </dialog>
  )
}

function AllPresets(props: GalleryProps): ReactNode {
  const [opened, open] = useState<CatalogEntry>()
  const tiles = useRef<HTMLUListElement>(null)
  const close = (): void => {
    tiles.current!.querySelector<HTMLElement>('[aria-expanded=true]')?.focus()
    open(undefined)
  }
  const style = {
    // The canvas is clear wherever a tile's edge falls between two pixels.
    background: backgrounds[props.background],
    color: props.background === 'dark' ? '#d5d9e2' : '#30343c',
    '--columns': Math.ceil(Math.sqrt(2 * (catalog.length + 1))),
  } as CSSProperties
  return (
    <div className="gallery" style={style} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <Scene orbit={false} background={backgrounds[props.background]}>
        <View.Port />
      </Scene>
      <ul ref={tiles} aria-label="Presets">
        {catalog.map((entry) => (
          <Tile
            key={entry.name}
            entry={entry}
            open={entry === opened}
            onOpen={() => open(entry === opened ? undefined : entry)}
            {...props}
          />
        ))}
      </ul>
      {opened && <CodeCard key={opened.name} entry={opened} onClose={close} />}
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

/** Every preset as it comes; the logs are ordinary meshes. A tile shows its code, and leads to the editor. */
export const Gallery: StoryObj<GalleryProps> = {}
