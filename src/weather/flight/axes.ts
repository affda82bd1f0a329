/** The steering input, each from −1 to 1. The turns are right-handed about the craft's own x, y and z. */
export interface Axes {
  pitch: number
  yaw: number
  roll: number
  throttle: number
}

/** A device that steers. */
export interface Input {
  /** Adds what is held now to the axes. */
  addTo(axes: Axes): void
  /** Lets go of everything. */
  release(): void
}

/** What an input needs of the controls that it feeds. */
export interface InputHost {
  enabled: boolean
  /** Called when something is pressed, so that a canvas that draws on demand wakes up. */
  wake(): void
}
