// Draws one particle with the texture whose URL it is sent, and answers with the picture.
import { createRoot, type RootState } from '@react-three/fiber'
import { Emitter } from 'r3f-particle-kit'
import { createElement } from 'react'
import { readPicture } from '../support/picture.js'

onmessage = async ({ data: texture }: MessageEvent<string>) => {
  const errors: string[] = []
  const root = createRoot(new OffscreenCanvas(64, 64))
  await root.configure({
    size: { width: 64, height: 64, top: 0, left: 0 },
    dpr: 1,
    flat: true,
    frameloop: 'never',
    orthographic: true,
    camera: { position: [0, 0, 10], zoom: 16 },
    gl: { antialias: false },
  })
  const onError = (error: Error) => void errors.push(error.message)
  const store = root.render(createElement(Emitter, { count: 1, size: 2, texture, onError }))
  const draw = ({ advance, gl }: RootState) => (advance(0), readPicture(gl))
  // Until the picture has come, the particle is a white disc.
  for (let picture; !picture || (picture.at(24, 24)[0] === picture.at(24, 24)[1] && errors.length === 0);) {
    await new Promise((resolve) => setTimeout(resolve, 20))
    picture = draw(store.getState())
  }
  postMessage({ errors, pixels: draw(store.getState()).data })
}
