import type { ForceSpan } from '../../../simulation/motion/force.js'

function apply({ count, ay }: ForceSpan): void {
  for (let i = 0; i < count; i++) ay[i] += 2
}

export const examples = [{ forces: [{ type: 'custom', apply }] }]
