/** A longer frame, such as the first after a hidden tab, runs only this many seconds. */
const MAX_FRAME = 0.1
/** The time since a canvas went idle was never meant to be simulated, so the frame that wakes it runs this much. */
const WAKING_FRAME = 1 / 60

/** The seconds that a frame runs, from fiber's delta. */
export function frameTime(delta: number, waking: boolean): number {
  const longest = waking ? WAKING_FRAME : MAX_FRAME
  // Handing back the very number that came in boxes no new one.
  return delta > longest ? longest : delta > 0 ? delta : 0
}
