import { Effect, type EffectConfig, type ParticleConfig } from 'r3f-particle-kit'
import { mount } from '../support/mount.js'
import type { Picture } from '../support/picture.js'

export const SIDE = 96

/** The height that the camera looks at, how far back it stands, the seconds played, and its field of view. */
export type View = [height: number, distance: number, seconds: number, fov: number]

/** Draws a config with fiber's default tone mapping, on a grey that shows both light and dark particles. */
export async function drawPreset(
  config: ParticleConfig | EffectConfig,
  [height, distance, seconds, fov]: View,
): Promise<Picture> {
  const view = await mount(
    <>
      <color attach="background" args={['#303840']} />
      <Effect preset={config} />
    </>,
    {
      width: SIDE,
      height: SIDE,
      flat: false,
      camera: { position: [0, height, distance], rotation: [0, 0, 0], fov },
    },
  )
  const picture = view.run(seconds)
  await view.unmount()
  return picture
}
