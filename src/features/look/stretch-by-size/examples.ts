export const examples: object[] = [{ stretchBySize: true, stretch: 0.8 }]
