import { ParticleConfigError, show } from '../../values/error.js'

/** The 24 keys of a Particle.txt, as written. Units are the game's pixels and ticks. */
export interface ParticleDefinition {
  /** What scripts call it. A later definition replaces its namesake. */
  name: string
  /** The population limit at effect level 130. Default 256. */
  maxCount: number
  /** Runs once, at creation. */
  initFn: string
  /** Runs each tick. */
  execFn: string
  /** `Std`, `Smoke` or a registered draw function. */
  drawFn: string
  /** Runs when `StdExec` meets solid ground. Default none. */
  collisionFn: string
  /** The first frame in the image. A width of 0 makes the whole image one frame. The offsets are ignored. */
  face: [x: number, y: number, width: number, height: number, offsetX: number, offsetY: number]
  /** The shortest life of smoke, in ticks. */
  minLifetime: number
  /** One more than the longest life of smoke, in ticks. */
  maxLifetime: number
  /** Ticks a frame. 0, the default, holds one random frame. */
  delay: number
  /** Passes of the animation. */
  repeats: number
  /** 1 plays every other pass backwards. */
  reverse: number
  /** Frames at the end of the row that play once, after the last pass. */
  fadeOutLen: number
  /** Ticks for each of those frames. 0 plays as 1. */
  fadeOutDelay: number
  /** Transparency added each tick, out of 255. */
  alphaFade: number
  /** 1 points along the velocity, 2 does so without moving, 3 turns with the position. */
  rByV: number
  /** Percent of the world's gravity. */
  gravityAcc: number
  /** Air drag, which starts above 20. */
  windDrift: number
  /** Anything but 0 makes it collide. */
  vertexCount: number
  /** How far below the centre it collides, in percent of its half-width. */
  vertexY: number
  /** The upper edge of the world for this particle, in pixels. */
  yOff: number
  /** Anything but 0 blends additively. */
  additive: number
  /** Anything but 0 makes it move with its owner. */
  attach: number
  /** Percent of the camera's scroll that applies to it. Default [100, 100]. */
  parallaxity: [x: number, y: number]
}

export function defaultDefinition(): ParticleDefinition {
  return {
    name: '',
    maxCount: 256,
    initFn: '',
    execFn: '',
    drawFn: '',
    collisionFn: '',
    face: [0, 0, 0, 0, 0, 0],
    minLifetime: 0,
    maxLifetime: 0,
    delay: 0,
    repeats: 0,
    reverse: 0,
    fadeOutLen: 0,
    fadeOutDelay: 0,
    alphaFade: 0,
    rByV: 0,
    gravityAcc: 0,
    windDrift: 0,
    vertexCount: 0,
    vertexY: 0,
    yOff: 0,
    additive: 0,
    attach: 0,
    parallaxity: [100, 100],
  }
}

/** A key as Particle.txt spells it. */
export function spelling(key: string): string {
  return key[0].toUpperCase() + key.slice(1)
}

/** Throws unless frames can be cut by this Face. `where` starts the message. */
export function checkFace(face: ParticleDefinition['face'], where: string): void {
  const [x, y, width, height] = face
  if (width === 0) return
  if (width < 0 || height <= 0)
    throw new ParticleConfigError(
      where,
      `${show(face)} is impossible: a frame cannot be ${width} by ${height} pixels. Write x,y,width,height, or a width of 0 for the whole image`,
    )
  if (x < 0 || y < 0)
    throw new ParticleConfigError(where, `${show(face)} is impossible: it starts outside the image`)
}
