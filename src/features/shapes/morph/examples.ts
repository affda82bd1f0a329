const to = { type: 'points', positions: [-1, 0.5, 0, 1, -0.5, 0], colors: ['red', 'blue'] }

export const examples = [
  { count: 30, shape: { type: 'sphere' }, morph: { to, progress: 0.6, stagger: 0.5 } },
  { count: 30, shape: to, morph: { to: { type: 'box' }, progress: 0.7 }, forces: [{ type: 'spring' }] },
]
