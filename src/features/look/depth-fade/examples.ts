export const examples: object[] = [{ depthFade: 1, nearFade: 0, size: 1 }, { nearFade: 8 }]
