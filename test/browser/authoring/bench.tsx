import { act, fireEvent, render, waitFor } from '@testing-library/react'
import { createParticleStore, ParticleStoreProvider } from 'r3f-particle-kit'
import { ParticlePanel, type ParticlePanelProps } from 'r3f-particle-kit/panel'
import { StrictMode, type ReactNode } from 'react'
import { vi } from 'vitest'
import { mount } from '../support/mount.js'

/** As `getByLabelText`, which takes most of a second among the panel's hundreds of inputs. */
export function control(label: string, within: ParentNode = document) {
  const tag = [...within.querySelectorAll('label')].find(
    ({ htmlFor, textContent }) => htmlFor && textContent === label,
  )
  const found = tag?.control ?? within.querySelector(`[aria-label="${label}"]`)
  if (!found) throw new Error(`Nothing is labelled "${label}"`)
  return found as HTMLInputElement
}

export const press = (label: string) => fireEvent.click(control(label))
export const alertText = async () =>
  (await waitFor(() => document.querySelector('[role=alert]')!.textContent, { timeout: 20_000 }))!

export function type(label: string, value: string, within?: ParentNode) {
  const input = control(label, within)
  fireEvent.change(input, { target: { value } })
  fireEvent.blur(input)
}

export function pick(label: string, text: string) {
  const options = [...control(label).querySelectorAll('option')]
  fireEvent.change(control(label), { target: { value: options.find((one) => one.text === text)!.value } })
}

export const give = (label: string, ...files: File[]) =>
  fireEvent.change(control(label), { target: { files } })

export const slow = { timeout: 20_000 }

export const statusText = async () =>
  (await waitFor(() => document.querySelector('[role=status]')!.textContent, slow))!

export const search = (value: string) => fireEvent.change(control('Find an option'), { target: { value } })

export const listed = () => [...document.querySelectorAll('.rpk-target')].map((one) => one.ariaLabel)

export const shownOptions = () =>
  [...document.querySelectorAll<HTMLElement>('.rpk-label')].map((one) => one.dataset.path)

export const scrub = (value: number) => fireEvent.change(control('Time'), { target: { value } })

export const effectFile = (layers: object[], name = 'x.json') =>
  new File([JSON.stringify({ version: 1, layers })], name)

/** A square of one colour or, with none, of noise, which does not compress. */
export async function pictureFile(name: string, side: number, fillStyle?: string) {
  const canvas = new OffscreenCanvas(side, side)
  const pen = canvas.getContext('2d')!
  if (fillStyle) Object.assign(pen, { fillStyle }).fillRect(0, 0, side, side)
  else {
    const noise = pen.createImageData(side, side)
    for (let i = 0; i < noise.data.length; i++) noise.data[i] = i % 4 === 3 ? 255 : 256 * Math.random()
    pen.putImageData(noise, 0, 0)
  }
  return new File([await canvas.convertToBlob()], name, { type: 'image/png' })
}

/** Presses Copy JSX, and gives what went to the clipboard. */
export async function copy() {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue()
  await act(async () => void press('Copy as JSX'))
  return write.mock.lastCall![0]
}

/** Presses Save, and gives what the browser would have downloaded. */
export async function save() {
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {})
  click.mockClear()
  press('Save an effect file')
  const { href, download } = await waitFor(
    () => (click.mock.contexts[0] as HTMLAnchorElement).cloneNode() as HTMLAnchorElement,
    slow,
  )
  return { href, name: download, text: await (await fetch(href)).text() }
}

/** A scene and a panel that share a store of their own. */
export async function bench(scene: ReactNode, props: ParticlePanelProps = {}) {
  const store = createParticleStore()
  const provided = (children: ReactNode) => (
    <ParticleStoreProvider store={store}>{children}</ParticleStoreProvider>
  )
  const panel = render(<StrictMode>{provided(<ParticlePanel {...props} />)}</StrictMode>)
  const view = await mount(provided(scene))
  await waitFor(() => control('Reset to the props', panel.container), slow)
  return {
    store,
    panel: panel.container,
    view,
    tuned: (name = 'a') => store.getState().overrides[name],
    update: (next: ReactNode) => view.update(provided(next)),
    async close() {
      panel.unmount()
      await view.unmount()
    },
  }
}
