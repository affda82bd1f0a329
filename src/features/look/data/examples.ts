export const examples = [{ data: [1, [0, 2], -3] }]
