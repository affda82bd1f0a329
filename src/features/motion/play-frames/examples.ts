export const examples = [{ space: 'local', autoPlay: false }]
