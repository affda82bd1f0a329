export const examples: object[] = [
  { sort: 'depth', softness: 0, size: 1 },
  { sort: 'depth', softness: 0, size: 1, stretch: 0.2, space: 'local' },
]
