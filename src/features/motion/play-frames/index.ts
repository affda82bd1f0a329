import type { ResolvedConfig } from '../../../config/schema.js'
import type { GlslLook } from '../../../render/webgl/glsl-look.js'
import type { Feature } from '../../define.js'
import { PLAY, PlayFrames } from './frames.js'

const glsl: GlslLook = {
  vertexDeclarations: /* glsl */ `
mat4 kitPlayFrame() {
  int at = 3 * int(kitValues.play);
  return transpose(mat4(kitFetch(kitPlays, at), kitFetch(kitPlays, at + 1), kitFetch(kitPlays, at + 2), vec4(0, 0, 0, 1)));
}`,
  view: 'toView *= kitPlayFrame();',
}

/** A field that waits for plays is ready for them, so that the first links no shader. */
const isOn = ({ space, autoPlay }: ResolvedConfig, hasPlays: boolean): boolean =>
  space === 'local' && (hasPlays || !autoPlay)

const parts: Feature<ResolvedConfig> = {
  name: 'playFrames',
  stage: 'frame',
  cpuOnly: (config) => isOn(config, false) && 'space="local" gives each play a frame of its own',
  module: (config, context, previous: PlayFrames | undefined) =>
    isOn(config, context.hasPlays) ? (previous ?? new PlayFrames(context)) : undefined,
  look(config, { keep, createBuffer, hasPlays }) {
    if (!isOn(config, hasPlays)) return undefined
    const kitPlays = keep('buffer', 'plays', () => createBuffer('spawn'))
    let rows: Float32Array = new Float32Array()
    kitPlays.resize(3)
    return {
      attributes: [PLAY],
      uniforms: { kitPlays },
      glsl,
      update(backend, bounds) {
        const frames = backend.module('playFrames') as PlayFrames
        rows = frames.write(rows)
        kitPlays.resize(rows.length / 4)
        kitPlays.write(0, rows.length / 4, rows)
        bounds.playScale = frames.largestScale
      },
    }
  },
}

/** In a local field each play has a frame of its own, in which its particles move and which `follow` carries along. */
export const playFrames: Feature = parts
