import { BoxGeometry } from 'three'

export const examples: object[] = [{ lit: true }, { lit: true, geometry: new BoxGeometry() }]
