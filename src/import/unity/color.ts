import { linear, WHITE, type Tint } from '../layer/tint.js'
import type { Fields } from './fields.js'
import type { System } from './system.js'
import { isPerceptual, readTint } from './values.js'

/**
 * A particle's colour as linear light, from the value of `setting`. A linear project uses the numbers as they are,
 * unless the renderer converts them.
 */
export function particleTint(system: System, value: Fields | undefined, setting: string): Tint {
  if (!value) return WHITE
  if (isPerceptual(value))
    system.draft.approximated(setting, 'Its colours are blended in RGB, not perceptually.')
  const asSaved = system.linear && !system.renderer.flag('m_ApplyActiveColorSpace')
  return asSaved ? readTint(value) : linear(readTint(value))
}
