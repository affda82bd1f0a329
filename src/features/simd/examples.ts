export const examples = [
  { closedForm: false, forces: [{ type: 'gravity' }, { type: 'drag' }], mass: [0.5, 2] },
]
