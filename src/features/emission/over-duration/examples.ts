export const examples: object[] = [
  { duration: 0.5, loop: true, overDuration: { rate: [0, 2, 0.5] } },
  {
    duration: 1,
    overDuration: {
      speed: [2, 0.5],
      size: [0.5, 2],
      lifetime: [1, 0.2],
      opacity: [0.2, 1],
      color: ['red', 'blue'],
    },
  },
]
