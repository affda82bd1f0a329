export const examples = [
  { shape: { type: 'cone', angle: 0.7, radius: 0.5 } },
  { shape: { type: 'cone', angle: 0.7, radius: 0.5, surface: true } },
]
