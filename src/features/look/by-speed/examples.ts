const bySpeed = { range: [0.5, 2], size: [0.4, 1.5], opacity: [1, 0.5], color: ['red', 'cyan'] }

export const examples: object[] = [
  { bySpeed },
  { bySpeed, closedForm: false, forces: [{ type: 'drag', coefficient: 1 }] },
]
