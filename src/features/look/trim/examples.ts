export const examples = [{ trim: true, texture: { sprite: 'flame' } }, { trim: false }]
