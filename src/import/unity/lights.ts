import { mean } from '../layer/signal.js'
import { colorAt, colorOf, linear, plain } from '../layer/tint.js'
import { messageOf } from '../result.js'
import type { System } from './system.js'
import { readColor, readCurve } from './values.js'

const LIGHT = 108
const MAX_LIGHTS = 4

export async function convertLights({ draft, fields, frame, project, size }: System): Promise<void> {
  const module = fields.module('LightsModule')
  if (!module?.get('light').fileId || !module.number('ratio') || module.number('maxLights', 20) <= 0) return
  try {
    const light = await project.object(module.get('light'), LIGHT, 'light')
    const range =
      light.number('m_Range', 10) *
      mean(readCurve(module.get('rangeCurve'), 1)) *
      (module.flag('range') ? mean(size) : 1)
    const intensity = light.number('m_Intensity', 1) * mean(readCurve(module.get('intensityCurve'), 1))
    draft.set({
      light: {
        // three divides a surface's colour by π, and Unity does not.
        intensity: Math.max(0, Math.PI * intensity),
        color: colorOf(colorAt(linear(plain(readColor(light.get('m_Color')))), 0, 0)),
        distance: Math.max(0, range * frame.meanScale),
        max: Math.min(MAX_LIGHTS, Math.ceil(module.number('maxLights', 20))),
      },
    })
    draft.approximated(
      'LightsModule',
      `The brightest particles, at most ${MAX_LIGHTS}, carry lights of their own colour, which fall off as three’s do.`,
    )
  } catch (error) {
    draft.dropped('LightsModule', `It is left out, since ${messageOf(error)}.`)
  }
}
