import { fireEvent, render, waitFor } from '@testing-library/react'
import { createParticleStore, ParticleStoreProvider } from 'r3f-particle-kit'
import { ParticlePanel, type ParticlePanelProps } from 'r3f-particle-kit/panel'
import { StrictMode, type ReactNode } from 'react'
import { vi } from 'vitest'
import { mount } from '../support/mount.js'

/** As `getByLabelText`, which takes most of a second among the panel's hundreds of inputs. */
export function control(label: string) {
  const tag = [...document.querySelectorAll('label')].find(
    ({ htmlFor, textContent }) => htmlFor && textContent === label,
  )
  const found = tag?.control ?? document.querySelector(`[aria-label="${label}"]`)
  if (!found) throw new Error(`Nothing is labelled "${label}"`)
  return found as HTMLInputElement
}

export const press = (label: string) => fireEvent.click(control(label))
export const alertText = async () =>
  (await waitFor(() => document.querySelector('[role=alert]')!.textContent, { timeout: 20_000 }))!

export function type(label: string, value: string) {
  fireEvent.change(control(label), { target: { value } })
  fireEvent.blur(control(label))
}

export function pick(label: string, text: string) {
  const options = [...control(label).querySelectorAll('option')]
  fireEvent.change(control(label), { target: { value: options.find((one) => one.text === text)!.value } })
}

export const give = (label: string, file: File) =>
  fireEvent.change(control(label), { target: { files: [file] } })

/** Presses Save, and gives the URL that the browser would have downloaded. */
export function save() {
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {})
  press('Save an effect file')
  return (click.mock.contexts.at(-1) as HTMLAnchorElement).href
}

/** A scene and a panel that share a store of their own. */
export async function bench(scene: ReactNode, props: ParticlePanelProps = {}) {
  const store = createParticleStore()
  const provided = (children: ReactNode) => (
    <ParticleStoreProvider store={store}>{children}</ParticleStoreProvider>
  )
  const panel = render(<StrictMode>{provided(<ParticlePanel {...props} />)}</StrictMode>)
  const view = await mount(provided(scene))
  await waitFor(() => control('Undo'), { timeout: 20_000 })
  return {
    store,
    view,
    tuned: (name = 'a') => store.getState().overrides[name],
    update: (next: ReactNode) => view.update(provided(next)),
    async close() {
      panel.unmount()
      await view.unmount()
    },
  }
}
