import { linear, WHITE, type Tint } from '../layer/tint.js'
import type { Fields } from './fields.js'
import type { System } from './system.js'
import { readTint } from './values.js'

/** A particle's colour as linear light. A linear project uses the numbers as they are unless the renderer converts them. */
export function particleTint({ renderer, project }: System, value: Fields | undefined): Tint {
  if (!value) return WHITE
  const asSaved = project.linear && !renderer.flag('m_ApplyActiveColorSpace', true)
  return asSaved ? readTint(value) : linear(readTint(value))
}
