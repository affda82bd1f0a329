export const examples: object[] = [
  { mass: [0.5, 2], forces: [{ type: 'drag', coefficient: 0, quadratic: 2 }, { type: 'gravity' }] },
  { lifetime: [0.5, 1.4], forces: [{ type: 'drag', quadratic: 4, overLife: [0, 1] }] },
]
