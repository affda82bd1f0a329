import { BoxGeometry } from 'three'

export const examples = [{ shape: { type: 'mesh', geometry: new BoxGeometry(1, 2, 3) } }]
