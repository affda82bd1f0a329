export const examples: object[] = [{ distortion: 0.5 }, { distortion: -1, ribbon: {}, size: 0.2 }]
