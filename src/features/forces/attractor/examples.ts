export const examples = [
  { forces: [{ type: 'attractor', position: [0.5, 1, -0.3], strength: 3, softening: 0.5 }] },
  { forces: [{ type: 'attractor', position: [0, 0.2, 0], strength: -2, softening: 0.4, radius: 50 }] },
]
