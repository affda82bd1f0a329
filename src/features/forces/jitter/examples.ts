export const examples = [{ forces: [{ type: 'jitter', strength: 2 }] }]
