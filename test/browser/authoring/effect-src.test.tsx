import { act, waitFor } from '@testing-library/react'
import { Effect, type EffectRef } from 'r3f-particle-kit'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'

const slow = { timeout: 20_000 }
const standing = (count: number) => JSON.stringify({ version: 1, layers: [{ name: 'a', count }] })

/** A server that answers when it is told to, and takes no notice of a request being abandoned. */
function serve() {
  const waiting = new Map<unknown, (response: Response) => void>()
  vi.spyOn(window, 'fetch').mockImplementation((url) => new Promise((resolve) => waiting.set(url, resolve)))
  return (url: string, response: Response) =>
    act(async () => {
      waiting.get(url)!(response)
      await new Promise((resolve) => setTimeout(resolve, 100))
    })
}

test('a file that arrives after a newer one, or after unmount, is ignored', async () => {
  const answer = serve()
  const ref = createRef<EffectRef>()
  const onError = vi.fn()
  const scene = (src: string) => <Effect ref={ref} src={src} onError={onError} />
  const view = await mount(scene('old.json'), { strict: true })
  const alive = () => (view.run(), ref.current!.alive)
  await view.update(scene('new.json'))
  await answer('new.json', new Response(standing(7)))
  await waitFor(() => expect(alive()).toBe(7), slow)
  await answer('old.json', new Response(standing(3)))
  expect(alive()).toBe(7)

  await view.update(scene('last.json'))
  expect(alive()).toBe(7)
  await view.unmount()
  await answer('last.json', new Response('', { status: 500 }))
  expect(onError).not.toHaveBeenCalled()
})

test('a stop while the file is loading holds once it has come', async () => {
  const answer = serve()
  const ref = createRef<EffectRef>()
  const view = await mount(<Effect ref={ref} src="slow.json" />)
  view.run()
  ref.current!.stop()
  await answer('slow.json', new Response(standing(7)))
  await waitFor(() => expect(ref.current!.children).toHaveLength(1), slow)
  view.run()
  expect(ref.current!.alive).toBe(0)
  ref.current!.play()
  view.run()
  expect(ref.current!.alive).toBe(7)
})

const endless = () => new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1e6).fill(32)) })

test.each([
  ['a 404', () => new Response('Gone', { status: 404 }), /^bad\.json: the server answered 404/],
  ['an HTML page', () => new Response('<!doctype html>'), /^bad\.json: .*HTML page/],
  [
    'a misspelt key',
    () => new Response(standing(1).replace('count', 'cont')),
    /^bad\.json: layers\[0\]\.cont: .*"count"/,
  ],
  ['a body with no end', () => new Response(endless()), /^bad\.json: .*8 MB/],
])('%s is reported once, and the last good effect plays on', async (_fault, response, message) => {
  const answer = serve()
  const ref = createRef<EffectRef>()
  const onError = vi.fn()
  const view = await mount(<Effect ref={ref} effect={JSON.parse(standing(4))} onError={onError} />)
  await view.update(<Effect ref={ref} src="bad.json" onError={onError} />)
  await answer('bad.json', response())
  await waitFor(() => expect(onError).toHaveBeenCalled(), slow)
  await view.update(<Effect ref={ref} src="bad.json" onError={onError} size={1} />)
  view.run()
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringMatching(message)])
  expect(ref.current!.alive).toBe(4)
})
