import { fireEvent } from '@testing-library/react'
import { Effect } from 'r3f-particle-kit'
import { expect, test } from 'vitest'
import { fullKit } from '../../../src/features/full-kit.js'
import { bench, control, pick, press, search, shownOptions } from './bench.js'

const choicesOf = (label: string) =>
  [...control(label).querySelectorAll('option')].flatMap(({ text }) => text || [])

test('every option has a control of its own, and whatever can be switched on or added is accepted', async () => {
  const { tuned } = await bench(
    <Effect name="fx" effect={{ version: 1, layers: [{ name: 'a' }, { name: 'b' }] }} />,
  )
  const faults: string[] = []
  const tried = (what: string, action: () => void) => {
    action()
    const alert = document.querySelector('[role=alert]')?.textContent
    if (alert) faults.push(`${what}: ${alert}`)
    if (alert && document.querySelector('.rpk-header [role=alert]')) press('Dismiss')
  }
  /** Reveals and switches on all that lies under a path. */
  const unfold = (path: string) => {
    const under = (selector: string) => [
      ...document.querySelectorAll<HTMLElement>(selector.replace('$', path)),
    ]
    for (let menu; ([menu] = under('select[aria-label^="More of $"]')).length;) {
      const label = menu.ariaLabel!
      tried(`${label} ${choicesOf(label)[0]}`, () => pick(label, choicesOf(label)[0]))
    }
    for (const button of under('.rpk-unset[aria-label^="Set $"]'))
      tried(button.ariaLabel!, () => fireEvent.click(button))
    for (const input of document.querySelectorAll('.rpk input'))
      if (
        /^[[{]/.test((input as HTMLInputElement).value) &&
        !/heights/.test((input as HTMLInputElement).labels![0].textContent)
      )
        faults.push(`${(input as HTMLInputElement).labels![0].textContent} is edited as JSON`)
  }
  const undoAll = () => tuned('fx/a') && press('Reset to the props')

  for (const key of Object.keys(fullKit.layerEntries).filter((each) => each !== 'visible')) {
    search(key)
    expect(shownOptions()).toContain(key)
    const row = document.querySelector(`[data-path="${key}"]`)!.parentElement!
    const kinds = row.querySelector(`select[aria-label="Add to ${key}"]`)
      ? `Add to ${key}`
      : key === 'shape' && 'shape.type'
    const start = row.querySelector<HTMLElement>(
      'input[type=checkbox], .rpk-unset, button[aria-label^="Add to"]',
    )
    for (const type of kinds ? choicesOf(kinds) : [undefined]) {
      tried(`${key} ${type ?? ''}`, () => (kinds ? pick(kinds, type!) : start && fireEvent.click(start)))
      // A sub-emitter takes every birth option again.
      if (key !== 'subEmitters' && (key !== 'shape' || /cone|curve|line|points/.test(type!))) unfold(key)
      undoAll()
    }
  }
  expect(faults).toEqual([])
})
