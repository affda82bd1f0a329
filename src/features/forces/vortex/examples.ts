export const examples = [
  { forces: [{ type: 'vortex', position: [0.5, 0, -0.4], axis: [0.2, 1, 0.4], strength: 3, pull: 1.5 }] },
]
