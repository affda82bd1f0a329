const shape = { type: 'sphere', radius: 0.6 }
const forces = [{ type: 'gravity', acceleration: [0, -1, 0] }, { type: 'drag' }]

/** The options together: in closed form, and then stepped. */
export const examples: object[] = [
  {
    shape,
    forces,
    stretch: 0.15,
    speedOverLife: { between: [[2, 0.2, 1], [1]] },
    velocityOverLife: [null, [1, -1], null],
    orbit: { speed: [2, 4], radial: [-0.5, 0.5], overLife: [1, 0.4] },
  },
  {
    shape,
    forces,
    stretch: 0.15,
    velocityOverLife: [[1, -1], null, null],
    orbit: { axis: [0, 0, 1], speed: 3 },
  },
]
