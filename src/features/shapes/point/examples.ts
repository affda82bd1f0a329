import { placed } from '../common-examples.js'

export const examples = [{ shape: { type: 'point' } }, { shape: { type: 'point', ...placed } }]
