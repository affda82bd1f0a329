import { ParticleConfigError, show } from '../../values/error.js'
import { checkFace, defaultDefinition, spelling, type ParticleDefinition } from '../definition/definition.js'
import { findDrawFunction, findFunction } from '../functions/registry.js'
import type { ImageSize, Kind } from '../functions/types.js'

/** A checked copy with every key, since a definition may be written or changed in code. */
function withDefaults(given: Partial<ParticleDefinition>): ParticleDefinition {
  if (typeof given?.name !== 'string')
    throw new ParticleConfigError('definition', `${show(given)} is not a particle definition with a name`)
  const definition = defaultDefinition()
  for (const key of Object.keys(definition) as (keyof ParticleDefinition)[]) {
    const defaultValue: unknown = definition[key]
    const value: unknown = given[key] ?? defaultValue
    const [fits, expected] = Array.isArray(defaultValue)
      ? [
          Array.isArray(value) && value.length === defaultValue.length && value.every(Number.isInteger),
          `a list of ${defaultValue.length} integers`,
        ]
      : typeof defaultValue === 'number'
        ? [Number.isInteger(value), 'an integer']
        : [typeof value === 'string', 'a string']
    if (!fits) throw new ParticleConfigError(spelling(key), `${show(value)} is not ${expected}`)
    Object.assign(definition, { [key]: structuredClone(value) })
  }
  return definition
}

export function createKind(given: Partial<ParticleDefinition>, image: ImageSize): Kind {
  const definition = withDefaults(given)
  const { face, delay, repeats, fadeOutLen, collisionFn } = definition
  if (![image?.width, image?.height].every((side) => Number.isInteger(side) && side > 0))
    throw new ParticleConfigError('image', `${show(image)} is not the { width, height } of Graphics.png`)
  checkFace(face, 'Face')
  const [x, y, width, height] = face[2] ? face : [0, 0, image.width, image.height]
  const frames = Math.floor(image.width / width)
  if (frames === 0)
    throw new ParticleConfigError(
      'Face',
      `a frame ${width} pixels wide cannot be cut from an image of ${image.width}`,
    )
  const loopLength = Math.max(frames - fadeOutLen, 1)
  const reverse = loopLength > 1 ? definition.reverse : 0
  const loopEnd = Math.max(1, delay * ((loopLength - reverse) * repeats + reverse))
  const fadeOutDelay = definition.fadeOutDelay || 1
  return {
    definition,
    init: findFunction(definition.initFn, 'InitFn'),
    exec: findFunction(definition.execFn, 'ExecFn'),
    collision: collisionFn ? findFunction(collisionFn, 'CollisionFn') : undefined,
    draw: findDrawFunction(definition.drawFn, 'DrawFn'),
    cell: { x, y, width, height },
    frames,
    loopLength,
    reverses: reverse !== 0,
    loopEnd,
    fadeOutDelay,
    deathAge: fadeOutLen ? loopEnd + fadeOutLen * fadeOutDelay + 1 : loopEnd,
  }
}
