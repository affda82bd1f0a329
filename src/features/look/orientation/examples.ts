import { BoxGeometry } from 'three'

const tumbling = { orientation: [[0, 6], 1, [0, 2]], angularVelocity: [2, [-3, 3], 0] }

export const examples: object[] = [
  tumbling,
  { ...tumbling, facing: 'world', space: 'local', geometry: new BoxGeometry(1, 0.3, 0.6), lit: false },
  {
    ...tumbling,
    facing: 'view',
    orientationOrder: 'YXZ',
    geometry: new BoxGeometry(1, 0.3, 0.6),
    lit: false,
  },
  { orientation: [0, 1, 0], facing: 'direction', aspect: 2, lit: true },
]
