import { Sphere, Vector3, type Intersection, type Raycaster } from 'three'
import type { RaycastTarget } from '../../../render/feature.js'
import { blendChannel } from '../../../values/between.js'
import { curveAt, type CurveValue } from '../../../values/curves.js'

const BLEND = /* @__PURE__ */ blendChannel('kitSizeOverLife')
const ball = /* @__PURE__ */ new Sphere()
const point = /* @__PURE__ */ new Vector3()

/** Adds a hit for each living particle whose ball the ray meets. */
export function raycastParticles(
  { mesh, backend: { pool, drawn }, local, radius }: RaycastTarget,
  sizeOverLife: CurveValue | null,
  { ray, near, far }: Raycaster,
  hits: Intersection[],
): void {
  const { birth, lifetime, key } = pool.columns
  const scale = local ? mesh.matrixWorld.getMaxScaleOnAxis() : 1
  for (let index = 0; index < pool.span; index++) {
    const slot = pool.slotAt(index)
    if (!pool.lives(slot)) continue
    ball.center.fromArray(drawn.present(slot))
    if (local) ball.center.applyMatrix4(mesh.matrixWorld)
    ball.radius = radius * scale * drawn.size
    if (sizeOverLife && lifetime[slot] < Infinity)
      ball.radius *= curveAt(sizeOverLife, (pool.now - birth[slot]) / lifetime[slot], key[slot], BLEND)
    if (!(ball.radius > 0) || !ray.intersectSphere(ball, point)) continue
    const distance = ray.origin.distanceTo(point)
    if (distance < near || distance > far) continue
    hits.push({ distance, point: point.clone(), object: mesh, instanceId: pool.idAt(slot) })
  }
}
