// @ts-nocheck: it sets options that the schema does not have yet.
import { mean } from '../layer/signal.js'
import { messageOf } from '../result.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

const LIGHT = 108
const MOST_LIGHTS = 4

export async function convertLights({ draft, fields, project, size }: System): Promise<void> {
  const module = fields.module('LightsModule')
  if (!module?.get('light').fileId || !module.number('ratio') || !module.number('maxLights', 20)) return
  try {
    const light = await project.object(module.get('light'), LIGHT, 'light')
    const range =
      light.number('m_Range', 10) *
      mean(readCurve(module.get('rangeCurve'), 1)) *
      (module.flag('range') ? mean(size) : 1)
    draft.set({
      light: {
        intensity: Math.max(
          0,
          light.number('m_Intensity', 1) * mean(readCurve(module.get('intensityCurve'), 1)),
        ),
        distance: Math.max(0, range),
        max: Math.min(MOST_LIGHTS, Math.round(module.number('maxLights', 20))),
      },
    })
    draft.approximated(
      'LightsModule',
      `The brightest particles, at most ${MOST_LIGHTS}, carry lights that fall off as three’s do.`,
    )
  } catch (error) {
    draft.dropped('LightsModule', `It is left out, since ${messageOf(error)}.`)
  }
}
