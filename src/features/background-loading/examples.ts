export const examples = [{ texture: { sprite: 'flame' } }]
