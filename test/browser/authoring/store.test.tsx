import { act, render } from '@testing-library/react'
import { createParticleStore, ParticleStoreProvider, particleStore, useParticleStore } from 'r3f-particle-kit'
import { expect, test } from 'vitest'

test('a selector renders only for its own value, from the nearest store', () => {
  const seen: string[] = []
  function Rate({ of }: { of: string }) {
    seen.push(`${of} ${useParticleStore((state) => state.overrides.torch?.rate)}`)
    return null
  }
  const store = createParticleStore()
  render(
    <>
      <Rate of="shared" />
      <ParticleStoreProvider store={store}>
        <Rate of="own" />
      </ParticleStoreProvider>
    </>,
  )
  seen.length = 0
  act(() => store.getState().tune('torch', { rate: 5 }))
  act(() => store.getState().tune('torch', { size: 2 }))
  act(() => particleStore.getState().tune('torch', { rate: 9 }))
  act(() => particleStore.getState().reset())
  expect(seen).toEqual(['own 5', 'shared 9', 'shared undefined'])
})
