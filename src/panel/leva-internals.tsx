// All that the panel takes from leva and that leva does not document: the props of its inputs, the names of its CSS
// variables and the shape of its DOM. test/browser/authoring/leva-internals.test.tsx pins each.

import { Components, evaluate } from '#leva-plugin'
import type { ReactNode } from 'react'

/** One of leva's components, which leva leaves untyped. If it is gone, rendering it throws. */
function levaComponent<Props extends object>(name: string): (props: Props) => ReactNode {
  return function LevaComponent(props) {
    const Component = Components?.[name]
    if (!Component) {
      throw new Error(
        `r3f-particle-kit: this version of leva has no Components.${name}, which <ParticlePanel> needs; install leva 0.10`,
      )
    }
    return <Component {...props} />
  }
}

export const LevaRow = levaComponent<{ input: boolean; className: string; children: ReactNode }>('Row')

export const LevaNumber = levaComponent<{
  id: string
  /** Shown inside the input, cut to `innerLabelTrim` characters. Dragging it changes the value. */
  label: string
  innerLabelTrim: number
  displayValue: string | number
  settings: { step: number }
  /** Called on each keystroke. */
  onChange(text: string): void
  /** Called with the typed number on Enter and blur, and with a function of the old value on drags and arrow keys. */
  onUpdate(next: number | ((from: number) => number)): void
}>('Number')

export const LevaSelect = levaComponent<{
  id: string
  value: unknown
  /** The index of the chosen option. */
  displayValue: number
  settings: { keys: string[]; values: readonly unknown[] }
  onUpdate(value: unknown): void
}>('Select')

export const LevaBoolean = levaComponent<{ id: string; value: boolean; onUpdate(value: boolean): void }>(
  'Boolean',
)

export const LevaString = levaComponent<{
  id: string
  /** 0 for a single line. */
  rows: number
  displayValue: string
  /** Called on each keystroke. */
  onChange(text: string): void
  /** Called on Enter and blur. */
  onUpdate(): void
}>('String')

/** Works out a sum such as `3/4`; NaN for anything else. */
export function levaEvaluate(sum: string): number {
  try {
    return evaluate(sum)
  } catch {
    return NaN
  }
}

/** A colour of leva's theme, as a CSS value. */
export const levaColor = (name: string): string => `var(--leva-colors-${name})`

// A grid item cannot stick beyond its own cell, so leva's grid round the header becomes a flex column.
const stickyHeader = `
div:has(> div > .rpk > .rpk-header) { display: flex !important; flex-direction: column }
div:has(> .rpk > .rpk-header) {
  position: sticky; top: 0; z-index: 200; padding-bottom: 8px; margin-bottom: 4px;
  background: ${levaColor('elevation2')}; border-bottom: 1px solid ${levaColor('elevation1')};
}
`

// Under StrictMode, leva sets a fixed height on an open folder and never removes it. It hides overflow only while
// a folder opens or closes, which is when that height is wanted.
const growingFolders = `
.rpk-panel div[style^='height']:not([style*='overflow']):has(.rpk) { height: auto !important }
`

const dragLabels = `
.rpk-field div:has(+ input[type='text']) { opacity: 0.65; font-size: 10px; text-transform: none }
`

/** The CSS rules that select leva's own elements. */
export const levaOverrides = stickyHeader + growingFolders + dragLabels
