export const examples = [{ shape: { type: 'point' } }]
