import { BufferAttribute, BufferGeometry } from 'three'

/** `pieces` quads in a row. A vertex is (−0.5 or 0.5, its row + `start`, 0). */
export function createStrip(pieces: number, start: number): BufferGeometry {
  const positions: number[] = []
  const indices: number[] = []
  for (let row = 0; row <= pieces; row++) {
    positions.push(-0.5, row + start, 0, 0.5, row + start, 0)
    if (row < pieces) indices.push(...[0, 1, 2, 2, 1, 3].map((corner) => 2 * row + corner))
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
}

/** A unit square round the origin. */
export const createQuad = (): BufferGeometry => createStrip(1, -0.5)
