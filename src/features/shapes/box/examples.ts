export const examples = [
  { shape: { type: 'box', size: [1, 2, 3] } },
  { shape: { type: 'box', size: [1, 2, 3], surface: true } },
]
