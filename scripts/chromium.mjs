import { chromium } from 'playwright'
import { findProgram } from './find-program.mjs'

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own; undefined if there is none. */
export const findChromium = () => findProgram('CHROMIUM_PATH', commands, [chromium.executablePath()])

/** Tests, screenshots and benchmarks draw in software, the same on every machine, unless HARDWARE_GPU is set. */
export const onHardware = !!process.env.HARDWARE_GPU

/** With no display, Chromium on Linux reaches the GPU only through Vulkan. */
const hardwareFlags = [
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  ...(process.platform === 'linux'
    ? ['--use-angle=vulkan', '--enable-features=Vulkan', '--disable-vulkan-surface']
    : []),
]

/** With fewer of these there is still an adapter, but drawing to a canvas loses the device. */
const softwareAdapterFlags = [
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
]

export const webGpuFlags = ['--enable-unsafe-webgpu', ...(onHardware ? [] : softwareAdapterFlags)]

/** Playwright launch options for a browser that talks to nothing but the page under test. */
export function launchOptions(flags = []) {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      ...(onHardware ? hardwareFlags : []),
      ...flags,
    ],
  }
}
