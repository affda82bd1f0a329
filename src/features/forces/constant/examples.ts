export const examples = [{ mass: [0.5, 2], forces: [{ type: 'constant', force: [2, 1, -1] }] }]
