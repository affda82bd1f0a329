import type { Meta, StoryObj } from '@storybook/react-vite'
import { createParticleStore, Effect, ParticleStoreProvider } from 'r3f-particle-kit'
import { ParticlePanel } from 'r3f-particle-kit/panel'
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { useArgs } from 'storybook/preview-api'
import { useStore } from 'zustand'
import { Editor } from '../../src/editor/editor.js'
import { fileDrop } from '../../src/panel/file-drop.js'
import { PANEL_WIDTH } from '../../src/panel/styles.js'
import { catalog, type CatalogEntry } from '../presets/catalog.js'
import { gatherTuning, SETTINGS_KEY, TUNING_KEY } from './saved.js'
import { Stage, type Switches } from './stage.js'
import { useView } from './use-view.js'

interface Args extends Partial<Switches> {
  /** What it opens with. Default: what was open last. */
  preset?: string
  /** Keep the work on each preset, and the switches, across reloads. */
  persist: boolean
}

const blank: CatalogEntry = { name: 'untitled', preset: undefined, framing: [1, 5], code: '' }
const entries = [blank, ...catalog]
const names = entries.map(({ name }) => name)
const usual = { preset: 'campfire', bloom: false, gizmos: true, grid: true, daylight: false }

const bar: CSSProperties = {
  position: 'absolute',
  top: 10,
  left: 10,
  maxWidth: `max(130px, 100% - ${PANEL_WIDTH + 42}px)`,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '6px 12px',
  padding: 6,
  borderRadius: 10,
  background: '#16191f',
  boxShadow: '0 0 9px #0008',
  color: '#fefefe',
  colorScheme: 'dark',
  font: '12px system-ui, sans-serif',
}

const picker: CSSProperties = {
  padding: 5,
  border: 0,
  borderRadius: 5,
  background: '#323746',
  font: 'inherit',
}

function savedSettings(): object {
  gatherTuning(names)
  return Object.fromEntries(
    [...new URLSearchParams(localStorage.getItem(SETTINGS_KEY) ?? '')].map(([key, value]) => [
      key,
      key === 'preset' ? value : value === 'true',
    ]),
  )
}

/**
 * Each preset plays under its own name, so each keeps its own work. The one on show is the one that the editor has
 * selected, so a switch is a step of its history, and an undo brings back the preset that it is about.
 */
function Workbench({ persist, onPreset, ...given }: Args & { onPreset(preset: string): void }): ReactNode {
  const [editor] = useState(() => Editor.of(createParticleStore()))
  const [{ preset: first, ...switches }, setSettings] = useState(() => ({
    ...usual,
    ...(persist && savedSettings()),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  }))
  const shown = useStore(editor.state, ({ chosen = first }) => chosen.split('/')[0])
  const { name, preset, framing } = entries.find((entry) => entry.name === shown) ?? blank

  const effect = useStore(editor.store, ({ targets }) => targets[0])
  const [view, fit] = useView(editor, name, framing)

  const settings = new URLSearchParams(
    Object.entries({ preset: name, ...switches }).map((pair) => pair.map(String)),
  ).toString()
  useEffect(() => void (persist && localStorage.setItem(SETTINGS_KEY, settings)), [persist, settings])
  // The address follows, or a reload would go back to the preset that a link gave.
  useEffect(
    () => void (given.preset && given.preset !== name && onPreset(name)),
    [given.preset, name, onPreset],
  )

  return (
    <div style={{ position: 'relative', height: '100%' }} {...fileDrop(editor, effect)}>
      <ParticleStoreProvider store={editor.store}>
        <Stage view={view} {...switches}>
          <Effect key={name} name={name} preset={preset} />
        </Stage>
        <ParticlePanel persist={persist && TUNING_KEY} />
      </ParticleStoreProvider>
      <div style={bar}>
        <select
          aria-label="Start from"
          style={picker}
          value={name}
          onChange={({ target }) => editor.commit({ chosen: `${target.value}/` })}
        >
          {names
            .toSorted((a, b) => +(b === blank.name) - +(a === blank.name) || a.localeCompare(b))
            .map((each) => (
              <option key={each} value={each}>
                {each === blank.name ? 'a new effect' : each}
              </option>
            ))}
        </select>
        {(Object.keys(switches) as (keyof Switches)[]).map((key) => (
          <label key={key} style={{ display: 'flex', alignItems: 'center', gap: 2 }}>
            <input
              type="checkbox"
              checked={switches[key]}
              onChange={({ target }) => setSettings((before) => ({ ...before, [key]: target.checked }))}
            />
            {key}
          </label>
        ))}
        <button type="button" style={picker} title="Bring the whole effect into view" onClick={fit}>
          fit
        </button>
      </div>
    </div>
  )
}

export default {
  title: 'Playground',
  args: { persist: true },
  argTypes: { preset: { type: 'string', control: 'select', options: names } },
  render: function Render(args) {
    const [, updateArgs] = useArgs()
    return <Workbench {...args} onPreset={(preset) => updateArgs({ preset })} />
  },
} satisfies Meta<Args>

/** Make an effect from nothing, a preset or a file, and take it away as JSX or as a file. */
export const Playground: StoryObj<Args> = {}
