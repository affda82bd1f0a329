import { Components } from '#leva-plugin'
import { fireEvent, waitFor } from '@testing-library/react'
import { Emitter } from 'r3f-particle-kit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { levaOverrides } from '../../../src/panel/leva-internals.js'
import { alertText, bench, control, pick, press, slow, type } from './bench.js'

async function openPanel() {
  const panel = await bench(<Emitter name="a" rate={20} shader={{ vertex: 'old' }} />, { fill: true })
  await waitFor(() => control('rate'), slow)
  return panel
}

test("leva's number, select, checkbox and text inputs show and report values by the props that they are given", async () => {
  const { tuned } = await openPanel()
  expect([control('rate').value, control('shader.vertex').value]).toEqual(['20', 'old'])
  type('rate', '30')
  fireEvent.keyDown(control('rate'), { key: 'ArrowUp' })
  pick('blending', 'additive')
  pick('More of Emission', 'loop')
  press('loop')
  type('shader.vertex', 'new')
  expect(tuned()).toMatchObject({ rate: 31, blending: 'additive', loop: true, shader: { vertex: 'new' } })
})

test("the rules that select leva's elements find them", async () => {
  await openPanel()
  const cell = document.querySelector('.rpk-header')!.parentElement!.parentElement!
  const list = cell.parentElement!
  expect([getComputedStyle(cell).position, getComputedStyle(list).display]).toEqual(['sticky', 'flex'])
  // The header can only stay in view over the rows that share its parent.
  expect(list.contains(control('rate'))).toBe(true)
  expect(getComputedStyle(control('rate').previousElementSibling!).opacity).toBe('0.65')
})

test('leva defines every CSS variable of its own that the panel uses', async () => {
  await openPanel()
  const names = levaOverrides.match(/--leva-[\w-]+/g)!
  const defined = getComputedStyle(control('rate'))
  expect(names).toContain('--leva-colors-elevation2')
  expect(names.filter((name) => !defined.getPropertyValue(name))).toEqual([])
})

test('under StrictMode the panel and its folders grow with what they hold', async () => {
  const { update } = await bench(<Emitter name="a" preset="fire" />, { fill: true })
  await waitFor(() => control('rate'), slow)
  await update(<Emitter name="a" preset="fire" bursts={[{ count: 1 }, { count: 2 }]} />)
  await new Promise((resolve) => setTimeout(resolve, 600))
  const spilling = []
  for (let box = control('rate').parentElement!; box !== document.body; box = box.parentElement!)
    if (box.style.height && box.scrollHeight > box.clientHeight + 1) spilling.push(box.style.height)
  expect(spilling).toEqual([])
})

test('a leva that lacks one of its inputs gives an error that names it and the version to install', async () => {
  const { Number } = Components
  onTestFinished(() => void Object.assign(Components, { Number }))
  delete Components.Number
  vi.spyOn(console, 'error').mockImplementation(() => {})
  await bench(<Emitter name="a" />)
  expect(await alertText()).toMatch(/leva has no Components.Number.*install leva 0.10/)
})
