import type { ArgTypes } from '@storybook/react-vite'
import page from '../../docs/props.md?raw'

export const CONFIG = ['Every component', 'Emission', 'Birth', 'Motion', 'Look']

function rowsUnder(heading: string): string[][] {
  const section = page.split(`\n## ${heading}\n`)[1].split('\n## ')[0]
  const rows = section.split('\n').filter((line) => line.startsWith('| `'))
  return rows.map((row) =>
    row
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('\\|', '|')),
  )
}

function controlOf(type: string): ArgTypes[string] {
  if (type === 'boolean') return { control: 'boolean' }
  if (type === 'string') return { control: 'text' }
  if (/^(whole number|number|range)/.test(type))
    return { control: { type: 'number', step: type.startsWith('whole') ? 1 : 0.1 } }
  if (type.includes('", "') || type.startsWith('false, true'))
    return { control: 'select', options: JSON.parse(`[${type}]`) }
  if (type === 'palette') return { control: 'color' }
  return { control: false }
}

/** The props under these headings of docs/props.md, which is generated from the schema. */
export function argTypesOf(...headings: string[]): ArgTypes {
  const entries = headings.flatMap((category) =>
    rowsUnder(category).map(([name, written, description]) => {
      const summary = written.replaceAll('`', '').replace(/\[(\w+)\]\(#\w+\)/, '$1')
      const [, meaning = description, usual] = /^(.*)Default:? (.*)\.$/.exec(description) ?? []
      const defaultValue = usual ? { summary: usual.replaceAll('`', '') } : undefined
      return [
        name.replaceAll('`', ''),
        { description: meaning, table: { category, type: { summary }, defaultValue }, ...controlOf(summary) },
      ]
    }),
  )
  return Object.fromEntries(entries)
}

/** Parameters that show a whole example file as a story's source. */
export const sourceOf = (code: string): object => ({ docs: { source: { code, language: 'tsx' } } })
