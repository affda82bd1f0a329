export const examples: object[] = [
  { lifetime: [0.6, 1.4], speedOverLife: [2, 0] },
  {
    speedOverLife: {
      between: [
        [0, 3],
        [
          [0.3, 1],
          [0.3, 0],
        ],
      ],
    },
    forces: [{ type: 'gravity' }, { type: 'drag', coefficient: 3 }],
  },
]
