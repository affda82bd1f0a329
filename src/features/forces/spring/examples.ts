export const examples = [
  { forces: [{ type: 'spring', stiffness: 14, damping: 1 }] },
  { mass: [0.5, 2], forces: [{ type: 'spring', position: [1, 2, -1], stiffness: 6, restLength: 0.5 }] },
]
