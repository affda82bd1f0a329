import type { Draft } from './draft.js'

/**
 * A quad that trails behind its particle, with the picture's left edge at the head. It is `length` times its width
 * long, plus the distance that it covers in `seconds`; where those are negative it reaches ahead.
 */
export function setStretch(draft: Draft, length: number, seconds: number): void {
  const behind = (length || seconds) >= 0
  const { texture, uv } = draft.config
  draft.set({
    facing: 'velocity',
    stretch: Math.abs(seconds),
    aspect: 1 / Math.max(0.001, Math.min(1000, Math.abs(length))),
    anchor: [0.5, behind ? 1 : 0],
    uv: texture ? { ...uv, rotation: (uv?.rotation ?? 0) + (behind ? -Math.PI : Math.PI) / 2 } : undefined,
  })
}
