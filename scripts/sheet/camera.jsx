import { createRoot, extend, useFrame } from '@react-three/fiber'
import * as post from 'postprocessing'
import { Effect } from 'r3f-particle-kit'
import { useEffect } from 'react'
import * as THREE from 'three'
import { createStage } from './stage.js'

extend(THREE)

/** Takes the drawing over from fiber, so that a step of time draws nothing. */
function Mounted({ onMount }) {
  useFrame(() => {}, 1)
  useEffect(() => void setTimeout(onMount, 30), [onMount])
  return null
}

/** The playground's bloom, before the tone mapping that fiber would otherwise apply. */
function bloomComposer({ gl, scene, camera }) {
  const composer = new post.EffectComposer(gl, { frameBufferType: THREE.HalfFloatType })
  const bloom = new post.BloomEffect({ mipmapBlur: true, luminanceThreshold: 1, intensity: 0.6, levels: 5 })
  const toneMapping = new post.ToneMappingEffect({ mode: post.ToneMappingMode.ACES_FILMIC })
  composer.addPass(new post.RenderPass(scene, camera))
  composer.addPass(new post.EffectPass(camera, bloom, toneMapping))
  gl.autoClear = true
  return composer
}

/** One canvas that plays a row at a time, and draws it in any view. */
export async function createCamera([width, height]) {
  const canvas = document.createElement('canvas')
  const root = await createRoot(canvas).configure({
    size: { width, height, top: 0, left: 0 },
    frameloop: 'never',
    dpr: 1,
    camera: { fov: 45 },
  })
  const store = root.render(null)
  const { gl, scene, camera, clock, advance } = store.getState()
  const setStage = createStage(scene)
  let composer, row, played

  return {
    async play(next, seed) {
      row = next
      played = 0
      camera.position.set(...row.eye)
      camera.lookAt(...row.target)
      camera.updateMatrixWorld()
      await new Promise((onMount) =>
        root.render(
          <>
            <Effect key={row.name} preset={row.preset} seed={seed} {...row.props} />
            {row.scenery}
            <Mounted onMount={onMount} />
          </>,
        ),
      )
    },

    /** Plays on to `moment`, and returns the canvas, which must be copied at once. */
    draw(moment, view) {
      for (; played < Math.ceil(moment * 60 - 1e-6); played++) advance(clock.elapsedTime + 1 / 60)
      const [time, bloom] = view.split('+')
      setStage(time, row.floor)
      if (bloom) (composer ??= bloomComposer(store.getState())).render()
      else gl.render(scene, camera)
      return canvas
    },
  }
}
