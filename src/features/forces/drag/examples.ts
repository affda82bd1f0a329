export const examples = [{ mass: [0.5, 2], forces: [{ type: 'drag', coefficient: 2 }] }]
