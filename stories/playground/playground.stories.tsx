import { Bloom, EffectComposer, ToneMapping } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ToneMappingMode } from 'postprocessing'
import { Effect, ParticleStoreProvider } from 'r3f-particle-kit'
import { ParticlePanel } from 'r3f-particle-kit/panel'
import { useState, type CSSProperties, type ReactNode } from 'react'
import { backgrounds, framing, type Name } from '../presets/framing.js'
import { Scene } from '../support/scene.js'
import { Gizmos } from './gizmos.js'

interface Settings {
  preset: Name
  bloom: boolean
  gizmos: boolean
  light: boolean
  /** Keep each preset's tuning across reloads. */
  persist: boolean
}

/** Leaves room for the panel, so that the effect stands in the middle of what can be seen. */
const bench: CSSProperties = {
  position: 'relative',
  height: '100%',
  paddingRight: 'min(360px, 35%)',
  background: backgrounds.dark,
}

const bar: CSSProperties = {
  position: 'absolute',
  top: 10,
  left: 10,
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  padding: '8px 12px',
  borderRadius: 10,
  background: '#292d39',
  color: '#fefefe',
  colorScheme: 'dark',
  font: '12px ui-monospace, Menlo, monospace',
}

function Toolbar({ settings, onChange }: { settings: Settings; onChange(next: Settings): void }): ReactNode {
  return (
    <div style={bar}>
      <select
        aria-label="Start from"
        style={{ font: 'inherit' }}
        value={settings.preset}
        onChange={({ target }) => onChange({ ...settings, preset: target.value as Name })}
      >
        {Object.keys(framing).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {(['bloom', 'gizmos', 'light'] as const).map((key) => (
        <label key={key} style={{ display: 'flex', alignItems: 'center' }}>
          <input
            type="checkbox"
            checked={settings[key]}
            onChange={({ target }) => onChange({ ...settings, [key]: target.checked })}
          />
          {key}
        </label>
      ))}
    </div>
  )
}

function Workbench(initial: Settings): ReactNode {
  const [settings, setSettings] = useState(initial)
  const { preset, bloom, gizmos, light, persist } = settings
  const [height, distance] = framing[preset]
  return (
    <div style={bench}>
      <ParticleStoreProvider key={preset}>
        <Scene
          eye={[0, height + 0.25 * distance, 1.3 * distance]}
          target={[0, height, 0]}
          background={light ? backgrounds.light : backgrounds.dark}
        >
          <Effect name="effect" preset={preset} />
          <hemisphereLight args={['#ffffff', '#445', 2]} />
          {gizmos && <Gizmos />}
          {bloom && (
            <EffectComposer multisampling={0}>
              <Bloom mipmapBlur luminanceThreshold={1} intensity={0.6} />
              <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
            </EffectComposer>
          )}
        </Scene>
        <ParticlePanel persist={persist && `r3f-particle-kit/playground/${preset}`} />
      </ParticleStoreProvider>
      <Toolbar settings={settings} onChange={setSettings} />
    </div>
  )
}

export default {
  title: 'Playground',
  args: { preset: 'sparks', bloom: false, gizmos: true, light: false, persist: true },
  argTypes: { preset: { control: 'select', options: Object.keys(framing) } },
  render: (args) => <Workbench key={JSON.stringify(args)} {...args} />,
} satisfies Meta<Settings>

/** Pick a preset or open a file, tune it, and take it away as JSX or as a file. */
export const Playground: StoryObj<Settings> = {}
