export const examples = [
  { shape: { type: 'torus', radius: 2, tube: 0.5 } },
  { shape: { type: 'torus', radius: 2, tube: 0.5, surface: true } },
]
