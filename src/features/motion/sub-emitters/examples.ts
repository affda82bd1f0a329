export const examples = [{ subEmitters: [{ on: 'birth', field: 'other', count: 2 }] }]
