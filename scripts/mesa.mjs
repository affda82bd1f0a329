// SwiftShader forgives what phones do not: it runs `mediump` at full precision and has large limits. Mesa's llvmpipe
// does neither.
import { launchOptions } from './chromium.mjs'

export const hasMesa = process.platform === 'linux'

export const mesaPackages = [
  'libgl1-mesa-dri',
  'libegl1',
  'libegl-mesa0',
  'libgl1',
  'libglx-mesa0',
  'libgles2',
]

/** Chromium on llvmpipe, even beside a GPU, with a phone's limit on textures. */
export const mesaLaunchOptions = () => ({
  ...launchOptions([
    '--ignore-gpu-blocklist',
    '--enable-gpu',
    '--use-angle=gles-egl',
    '--enable-angle-features=limitWebglMaxTextureSizeTo4096',
  ]),
  env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' },
})
