export const examples = [
  { shape: { type: 'disc', radius: 2 } },
  { shape: { type: 'disc', radius: 2, surface: true } },
]
