export const examples: object[] = [
  { size: 0.2, opacity: 0.6, ribbon: { colorOverLength: ['white', 'lime'], widthOverLength: [1, 0.5] } },
  {
    size: 0.3,
    ribbon: { facing: 'fixed', segments: 4, length: 0.8, texture: { sprite: 'paper' }, tile: 0.8 },
  },
  {
    size: 0.2,
    space: 'local',
    ribbon: { facing: 'flat', space: 'world', opacityOverLength: [1, 0], head: true, width: 2 },
  },
]
