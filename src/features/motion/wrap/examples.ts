export const examples = [{ shape: { type: 'box', size: [1, 0.7, 1] }, wrap: true }]
