import * as v from 'valibot'
import type { KindConfig } from '../../../config/schema.js'
import type { ModuleContext } from '../../../simulation/module.js'
import { PlaySource } from '../../../simulation/plays/play-source.js'
import { FREE, sourceIndex } from '../../../simulation/pool/owner.js'
import { choice } from '../../../values/choices.js'
import type { Vec3 } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'
import { WrapBox } from './box.js'

const motion = {
  /** Leaving the `box` shape, re-enter on its far side; with `"camera"` the box follows the camera. Default false. */
  wrap: v.optional(choice('a way to wrap', [false, true, 'camera']), false),
}

const fieldBox = /* @__PURE__ */ new WrapBox()
const offset = /* @__PURE__ */ new Float64Array(3)

/** The size of the box that particles wrap in; undefined if they do not. */
export const wrapSize = ({ wrap, shape }: { wrap: unknown; shape: KindConfig }): Vec3 | undefined =>
  wrap && shape.type === 'box' ? (shape as KindConfig & { size: Vec3 }).size : undefined

/** Gives each play of the field's own timeline a box where it stands, by the index of its source. */
function placePlays(
  boxes: (WrapBox | undefined)[],
  size: Vec3,
  { sources, own }: ModuleContext,
  onCamera: boolean,
): void {
  for (let index = 0; index < sources.length; index++) {
    const source = sources[index]
    if (source instanceof PlaySource && source.emitter === own)
      (boxes[index] ??= new WrapBox()).place(size, source.pose.target, source.space, onCamera)
    else boxes[index] = undefined
  }
}

function wrapParticles({ pool, modules }: ModuleContext, playBoxes: readonly (WrapBox | undefined)[]): void {
  const { x, y, z } = pool.columns
  for (let index = 0; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (pool.owner[slot] === FREE) continue
    const source = sourceIndex(pool.owner[slot])
    const box = (source < playBoxes.length && playBoxes[source]) || fieldBox
    const m = box.inverse.elements
    const edges = box.matrix.elements
    for (let axis = 0; axis < 3; axis++) {
      const place = m[axis] * x[slot] + m[4 + axis] * y[slot] + m[8 + axis] * z[slot] + m[12 + axis]
      if (!(Math.abs(place) > 0.5) || !box.axes[axis]) continue
      x[slot] += offset[0] = -Math.round(place) * edges[4 * axis]
      y[slot] += offset[1] = -Math.round(place) * edges[4 * axis + 1]
      z[slot] += offset[2] = -Math.round(place) * edges[4 * axis + 2]
      for (let i = 0; i < modules.length; i++) modules[i].teleported?.(slot, offset)
    }
  }
}

/** Puts each particle that has left the field's box shape back in on the far side. */
export const wrap = defineFeature(
  'wrap',
  { motion },
  {
    stepped: (config) => config.wrap,
    followsCamera: (config) => config.wrap === 'camera',
    cpuOnly: (config, hasPlays) => hasPlays && config.wrap && 'wrap gives each play a box of its own',
    warnings: (config) => [
      config.wrap && !wrapSize(config) && 'wrap is not applied, since the shape is not a box',
    ],
    module(config, context) {
      const size = wrapSize(config)
      const onCamera = config.wrap === 'camera'
      const playBoxes: (WrapBox | undefined)[] = []
      return (
        size && {
          afterMove() {
            fieldBox.place(size, context.pose, context.space, onCamera)
            if (context.hasPlays) placePlays(playBoxes, size, context, onCamera)
            wrapParticles(context, playBoxes)
          },
        }
      )
    },
  },
)
