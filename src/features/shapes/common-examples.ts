// The options that shapes have in common, for the examples of each.
export const placed = {
  position: [1, 2, 3],
  rotation: [0.3, 1, -0.5],
  scale: [2, 0.5, -1],
  direction: 'outward',
  randomDirection: 0.3,
  randomPosition: 0.2,
}
export const swept = { ...placed, order: 'sweep', sweepRate: -1.3 }
export const round = { ...swept, arc: 4, thickness: 0.3 }
