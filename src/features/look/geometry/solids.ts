import {
  BoxGeometry,
  CapsuleGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  IcosahedronGeometry,
  OctahedronGeometry,
  PlaneGeometry,
  RingGeometry,
  SphereGeometry,
  TetrahedronGeometry,
  TorusGeometry,
  type BufferGeometry,
} from 'three'

/** With fewer faces than three's defaults, since there are many of them and they are small. */
const solids = {
  box: () => new BoxGeometry(),
  sphere: (detail) => new SphereGeometry(0.5, 24 * detail, 12 * detail),
  cylinder: (detail) => new CylinderGeometry(0.5, 0.5, 1, 24 * detail),
  cone: (detail) => new ConeGeometry(0.5, 1, 24 * detail),
  capsule: (detail) => new CapsuleGeometry(0.5, 1, 6 * detail, 16 * detail),
  torus: (detail) => new TorusGeometry(1, 0.4, 12 * detail, 24 * detail),
  plane: () => new PlaneGeometry(),
  circle: (detail) => new CircleGeometry(0.5, 32 * detail),
  ring: (detail) => new RingGeometry(0.25, 0.5, 32 * detail),
  tetrahedron: () => new TetrahedronGeometry(),
  octahedron: () => new OctahedronGeometry(),
  dodecahedron: () => new DodecahedronGeometry(),
  icosahedron: () => new IcosahedronGeometry(),
} satisfies Record<string, (detail: number) => BufferGeometry>

export type Solid = keyof typeof solids
export const SOLIDS = /* @__PURE__ */ Object.keys(solids) as Solid[]

export const MAX_DETAIL = 4

/** One unit wide along x. `detail` multiplies the segments of one that is round. */
export function createSolid(type: Solid, detail = 1): BufferGeometry {
  const geometry: BufferGeometry = solids[type](detail)
  geometry.computeBoundingBox()
  const scale = 1 / (geometry.boundingBox!.max.x - geometry.boundingBox!.min.x)
  return geometry.scale(scale, scale, scale)
}
