import { Color, Vector2, Vector3, Vector4, type IUniform, type Matrix4, type Texture } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import type { Field } from '../../simulation/field.js'
import { planFlipbook } from '../look/flipbook.js'

type Values<Names extends string, Value> = Record<Names, IUniform<Value>>

/** One set serves all of a field's materials. The GLSL that declares each uniform says what it holds. */
export type Uniforms = Values<
  'kitRecords' | 'kitLaunches' | 'kitStream' | 'kitHistory' | 'kitCurves' | 'kitSheet' | 'kitSceneDepth',
  Texture | null
> &
  Values<'kitClock' | 'kitGravity' | 'kitQuad' | 'kitLook' | 'kitViewport', Vector4> &
  Values<'kitCell' | 'kitFrames' | 'kitTrail' | 'kitSamples', Vector4> &
  Values<'kitForce' | 'kitPlayback', Vector3> &
  Values<'kitPlanes', Vector2> &
  Values<'kitLightView', Matrix4 | null>

export function createUniforms(): Uniforms {
  const uniforms: Record<string, IUniform> = {}
  const add = (prefix: string, names: string, make: () => unknown): void =>
    names.split(' ').forEach((name) => (uniforms[prefix + name] = { value: make() }))
  add('kit', 'Records Launches Stream History Curves Sheet SceneDepth LightView', () => null)
  add('kit', 'Clock Gravity Quad Look Viewport Cell Frames Trail Samples', () => new Vector4())
  add('kit', 'Force Playback', () => new Vector3())
  add('kit', 'Planes', () => new Vector2())
  add('fog', 'Density Near Far', () => 0)
  add('fog', 'Color', () => new Color())
  return uniforms as Uniforms
}

/** The uniforms that follow the config. */
export function writeLook(uniforms: Uniforms, config: ResolvedConfig, aspect: number): void {
  const { anchor, depthFade, flipbook, trail } = config
  uniforms.kitQuad.value.set(0.5 - anchor[0], 0.5 - anchor[1], aspect, config.stretch)
  uniforms.kitLook.value.set(config.intensity, config.softness, depthFade, config.nearFade ?? depthFade)
  if (trail) uniforms.kitTrail.value.set(trail.length, trail.length / trail.segments, trail.width, 0)
  if (flipbook) {
    const { cell, columns, looped, period, steps, closing, fps, starts } = planFlipbook(flipbook)
    uniforms.kitCell.value.fromArray(cell)
    uniforms.kitFrames.value.set(columns, looped, period, closing)
    uniforms.kitPlayback.value.set(fps, steps, starts)
  }
  Object.assign(uniforms, config.shader?.uniforms)
}

/** The uniforms that follow the clock. Fields are set one by one, since doubles passed to a call may be boxed. */
export function writeMoment(uniforms: Uniforms, { pool, closedForm, trail }: Field): void {
  const clock = uniforms.kitClock.value
  clock.x = pool.now
  clock.y = pool.tail
  clock.z = pool.slots
  if (closedForm) {
    const { acceleration, force, drag } = closedForm
    const gravity = uniforms.kitGravity.value
    gravity.x = acceleration[0]
    gravity.y = acceleration[1]
    gravity.z = acceleration[2]
    gravity.w = drag
    const push = uniforms.kitForce.value
    push.x = force[0]
    push.y = force[1]
    push.z = force[2]
  }
  if (trail) {
    const samples = uniforms.kitSamples.value
    const { planes } = trail.column
    samples.x = Math.max(0, pool.epoch + pool.now - trail.newest * trail.interval)
    samples.y = Math.min(planes, trail.newest - trail.first + 1)
    samples.z = trail.newest % planes
    samples.w = planes
  }
}
