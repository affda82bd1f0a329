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
  sphere: () => new SphereGeometry(0.5, 24, 12),
  cylinder: () => new CylinderGeometry(0.5, 0.5, 1, 24),
  cone: () => new ConeGeometry(0.5, 1, 24),
  capsule: () => new CapsuleGeometry(0.5, 1, 6, 16),
  torus: () => new TorusGeometry(1, 0.4, 12, 24),
  plane: () => new PlaneGeometry(),
  circle: () => new CircleGeometry(0.5, 32),
  ring: () => new RingGeometry(0.25, 0.5, 32),
  tetrahedron: () => new TetrahedronGeometry(),
  octahedron: () => new OctahedronGeometry(),
  dodecahedron: () => new DodecahedronGeometry(),
  icosahedron: () => new IcosahedronGeometry(),
} satisfies Record<string, () => BufferGeometry>

export type Solid = keyof typeof solids
export const SOLIDS = /* @__PURE__ */ Object.keys(solids) as Solid[]

/** One unit wide along x. */
export function createSolid(type: Solid): BufferGeometry {
  const geometry: BufferGeometry = solids[type]()
  geometry.computeBoundingBox()
  const scale = 1 / (geometry.boundingBox!.max.x - geometry.boundingBox!.min.x)
  return geometry.scale(scale, scale, scale)
}
