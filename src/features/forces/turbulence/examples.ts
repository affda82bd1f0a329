export const examples = [{ forces: [{ type: 'turbulence', strength: 3, scale: 1.5, speed: 0.7 }] }]
