export const examples = [{ shape: { type: 'line', from: [-1, 0, 0.5], to: [2, 1, 0] } }]
