export const slider = (max: number, step: number, min = 0) =>
  ({ control: { type: 'range', min, max, step } }) as const

export const radio = (...options: string[]) => ({ control: 'inline-radio', options }) as const
