export const examples: object[] = [
  { shape: { type: 'disc' }, orbit: { speed: [1, 4], radial: [-0.6, 0.3] } },
  { lifetime: [0.6, 1.4], orbit: { axis: [1, 0, 1], speed: -5, position: [0.3, 0, 0], overLife: [0, 1] } },
  { shape: { type: 'sphere' }, orbit: { speed: 3, radial: 0.5, rigid: false } },
]
