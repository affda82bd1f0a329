export const examples = [{ forces: [{ type: 'gravity', acceleration: [1, -4, 0.5] }] }]
