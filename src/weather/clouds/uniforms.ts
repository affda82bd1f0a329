import {
  Euler,
  Matrix3,
  Matrix4,
  Uniform,
  Vector2,
  Vector3,
  type Camera,
  type PerspectiveCamera,
  type Texture,
} from 'three'
import { random, seedBits } from '../../math/random.js'
import type { CloudSettings } from './settings.js'

/**
 * The four lookups of the noise volume. Each has a period in units of `scale`, a tilt, and a speed of rise as a
 * share of the wind. The tilts put no lattice direction in the horizontal plane, so the sky never repeats, and
 * the differing rises make the clouds change shape as they drift.
 */
const lookups = [
  { period: 11, tilt: /* @__PURE__ */ new Euler(0.61, 0.37, 0.83), rise: 0 },
  { period: 3.1, tilt: /* @__PURE__ */ new Euler(1.13, 2.21, 0.47), rise: 0.1 },
  { period: 0.71, tilt: /* @__PURE__ */ new Euler(2.39, 0.89, 1.71), rise: 0.2 },
  { period: 0.23, tilt: /* @__PURE__ */ new Euler(0.29, 1.97, 2.83), rise: 0.25 },
] as const

/** Optical depth through a slab full of cloud, at a `density` of 1. */
const opticalDepth = 28

const point = /* @__PURE__ */ new Vector3()

/** The uniforms that the three passes share. Their units are given in the shaders. */
export class CloudUniforms {
  [name: string]: Uniform
  uLens = new Uniform(new Matrix4())
  uTurn = new Uniform(new Matrix3())
  uHeight = new Uniform(0)
  uThickness = new Uniform(1)
  uLogDepth = new Uniform(0)
  uSceneDepth = new Uniform<Texture | null>(null)
  uOccluded = new Uniform(false)
  uNoise = new Uniform<Texture | null>(null)
  uLookup = new Uniform(lookups.map(() => new Matrix4()))
  uCoverage = new Uniform(0)
  uExtinction = new Uniform(0)
  uScale = new Uniform(1)
  uStep = new Uniform(1)
  uSteps = new Uniform(1)
  uReach = new Uniform(1)
  /** 1 lets steps lengthen with distance and skip clear air; 0 keeps them all `stepSize` long. */
  uAdaptiveSteps = new Uniform(1)
  uSun = new Uniform(new Vector3())
  uSunColor = new Uniform(new Vector3())
  uSkyColor = new Uniform(new Vector3())
  uSmall = new Uniform<Texture | null>(null)
  uSize = new Uniform(new Vector2())
  uSmallSize = new Uniform(new Vector2())
}

/** How far a height is outside the slab, in world units. */
export const gapTo = ({ base, top }: CloudSettings, y: number): number => Math.max(0, base - y, y - top)

export function setWeather(uniforms: CloudUniforms, settings: CloudSettings): void {
  const { base, top, coverage, scale } = settings
  const thickness = top - base
  uniforms.uThickness.value = thickness
  // Steep at the ends, so that 0 is a clear sky and 1 has no holes.
  const fromHalf = 2 * coverage - 1
  uniforms.uCoverage.value = -0.04 + 0.4 * fromHalf + 0.6 * fromHalf ** 5
  uniforms.uExtinction.value = opticalDepth * settings.density * Math.min(1, 20 * coverage)
  uniforms.uScale.value = Math.min(scale / thickness, 1.5)
  uniforms.uStep.value = settings.stepSize / thickness
  uniforms.uSteps.value = settings.steps
  uniforms.uSun.value.fromArray(settings.sunDirection).normalize()
  uniforms.uSunColor.value.fromArray(settings.sunColor).multiplyScalar(1.5 * settings.sunIntensity)
  uniforms.uSkyColor.value.fromArray(settings.skyColor).multiplyScalar(0.6)
}

/** `drift` is how far the wind has carried the clouds, in world units. */
export function setView(
  uniforms: CloudUniforms,
  settings: CloudSettings,
  camera: Camera,
  drift: Vector3,
): void {
  const { base, top, scale, seed } = settings
  const thickness = top - base
  const { x, y, z } = point.setFromMatrixPosition(camera.matrixWorld)
  uniforms.uLens.value = camera.projectionMatrix
  uniforms.uTurn.value.setFromMatrix4(camera.matrixWorldInverse).transpose()
  uniforms.uHeight.value = (y - base) / thickness
  const distance = settings.distance ?? 30 * thickness + 10 * gapTo(settings, y)
  uniforms.uReach.value = distance / thickness

  for (let i = 0; i < lookups.length; i++) {
    const lookup = lookups[i]
    const matrix = uniforms.uLookup.value[i].makeRotationFromEuler(lookup.tilt)
    const period = lookup.period * scale
    // The whole periods are dropped here, in double precision.
    point
      .set(x, -lookup.rise * Math.hypot(drift.x, drift.z), z)
      .sub(drift)
      .applyMatrix4(matrix)
      .divideScalar(period)
    for (let axis = 0; axis < 3; axis++) {
      const shift = random(seedBits(seed), 3 * i + axis)
      matrix.elements[12 + axis] = (point.getComponent(axis) + shift) % 1
    }
    matrix.scale(point.setScalar(thickness / period))
  }
}

export function logDepthOf(camera: Camera): number {
  const { isPerspectiveCamera, far } = camera as PerspectiveCamera
  return isPerspectiveCamera ? Math.log2(far + 1) : 0
}
