const falling = { size: 0.2, forces: [{ type: 'gravity', acceleration: [0, -2, 0] }] }

export const examples: object[] = [
  { ...falling, trail: { length: 0.5, segments: 6, colorOverLength: ['white', 'lime'] } },
  {
    ...falling,
    lifetime: [0.5, 0.9],
    space: 'local',
    trail: { width: 2, texture: { sprite: 'paper' }, tile: 0.8, space: 'world', outlive: true, head: false },
  },
]
