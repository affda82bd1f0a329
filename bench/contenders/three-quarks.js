import { AdditiveBlending, MeshBasicMaterial } from 'three'
import * as quarks from 'three.quarks'
import { places, spray } from '../workloads.mjs'

const { ConstantValue, IntervalValue, Vector3 } = quarks
const all = (value) => new Vector3(value, value, value)

const floor = {
  resolve(position, normal) {
    if (position.y >= 0) return false
    position.y = 0
    normal.set(0, 1, 0)
    return true
  },
}

function behaviorsOf({ turbulence, restitution }) {
  const colors = [
    [new Vector3(1, 1, 0), 0],
    [new Vector3(1, 0, 0), 1],
  ]
  const opacities = [
    [1, 0],
    [0, 1],
  ]
  return [
    new quarks.ApplyForce(new Vector3(0, -1, 0), new ConstantValue(spray.gravity)),
    new quarks.SizeOverLife(new quarks.PiecewiseBezier([[new quarks.Bezier(1, 2 / 3, 1 / 3, 0), 0]])),
    new quarks.ColorOverLife(new quarks.Gradient(colors, opacities)),
    ...(turbulence ? [new quarks.TurbulenceField(all(1), 1, all(turbulence), all(0.5))] : []),
    ...(restitution ? [new quarks.ApplyCollision(floor, restitution)] : []),
  ]
}

/** Its systems share a material, so its batched renderer draws them all in one call. */
export function start({ renderer, scene, camera }, workload) {
  const batches = new quarks.BatchedRenderer()
  const material = new MeshBasicMaterial({ blending: AdditiveBlending, transparent: true, depthWrite: false })
  const systems = places(workload.emitters).map((place) => {
    const system = new quarks.ParticleSystem({
      duration: 1000,
      worldSpace: true,
      emissionOverTime: new ConstantValue(workload.live / 2 / workload.emitters),
      startLife: new IntervalValue(...spray.lifetime),
      startSpeed: new IntervalValue(...spray.speed),
      startSize: new IntervalValue(...spray.size),
      shape: new quarks.ConeEmitter({ angle: spray.angle, radius: spray.radius }),
      behaviors: behaviorsOf(workload),
      renderMode: quarks.RenderMode.BillBoard,
      material,
    })
    system.emitter.position.fromArray(place)
    system.emitter.rotation.x = -Math.PI / 2
    scene.add(system.emitter)
    batches.addSystem(system)
    return system
  })
  scene.add(batches)

  return {
    frame(dt) {
      batches.update(dt)
      renderer.render(scene, camera)
    },
    alive: () => systems.reduce((sum, system) => sum + system.particleNum, 0),
  }
}
