export const examples = [
  { shape: { type: 'sphere', radius: 2 } },
  { shape: { type: 'sphere', radius: 2, surface: true } },
]
