export const examples: object[] = [
  {
    size: 0.2,
    forces: [{ type: 'gravity', acceleration: [0, -2, 0] }],
    trail: { length: 0.5, segments: 6, colorOverLength: ['white', 'lime'] },
  },
]
