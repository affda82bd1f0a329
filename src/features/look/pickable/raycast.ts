import { Sphere, Vector3, type Intersection, type Raycaster } from 'three'
import type { RaycastTarget } from '../../../render/feature.js'
import { sizeFactor, type Sizing } from './size-factor.js'

const ball = /* @__PURE__ */ new Sphere()
const point = /* @__PURE__ */ new Vector3()

/** Adds a hit for each living particle whose ball the ray meets. */
export function raycastParticles(
  { mesh, backend, local, radius }: RaycastTarget,
  config: Sizing,
  { ray, near, far }: Raycaster,
  hits: Intersection[],
): void {
  const { pool, drawn } = backend
  const scale = local ? mesh.matrixWorld.getMaxScaleOnAxis() : 1
  const factorOf = sizeFactor(backend, config)
  for (let index = 0; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (!pool.lives(slot)) continue
    const factor = factorOf(slot)
    ball.center.fromArray(drawn.present(slot))
    if (local) ball.center.applyMatrix4(mesh.matrixWorld)
    ball.radius = radius * scale * drawn.size * factor
    if (!(ball.radius > 0) || !ray.intersectSphere(ball, point)) continue
    const distance = ray.origin.distanceTo(point)
    if (distance < near || distance > far) continue
    hits.push({ distance, point: point.clone(), object: mesh, instanceId: pool.idAt(slot) })
  }
}
