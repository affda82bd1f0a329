export const examples: object[] = [
  { sizeAxes: [[0.3, 0.6], [1.5, 2.5], 1] },
  { sizeAxesOverLife: [[2, 0.2], { between: [[0.2], [1, 3]] }, null] },
]
