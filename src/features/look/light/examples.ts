export const examples: object[] = [
  { lit: true, opacityOverLife: [1, 0.5], light: { intensity: 3, distance: 4, max: 2, color: '#fc8' } },
]
