import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Points, PointsMaterial, Vector3 } from 'three'
import { hero } from '../workloads.mjs'

/** `hero` with no library: the same law in the loop that a page's author would write, drawn as `Points`. */
export function start({ renderer, scene, camera }, { live }) {
  const { stiffness, damping, strength, softening, size } = hero
  const homes = hero.homes(live)
  const positions = homes.slice()
  const velocities = new Float32Array(3 * live)
  const attribute = new BufferAttribute(positions, 3).setUsage(DynamicDrawUsage)
  const points = new Points(
    new BufferGeometry().setAttribute('position', attribute),
    new PointsMaterial({ size }),
  )
  points.frustumCulled = false
  scene.add(points)
  const repeller = new Vector3()
  let time = 0

  function step(dt) {
    const { x, y, z } = repeller
    for (let i = 0; i < positions.length; i += 3) {
      const dx = x - positions[i]
      const dy = y - positions[i + 1]
      const dz = z - positions[i + 2]
      const squared = dx * dx + dy * dy + dz * dz + softening * softening
      const pull = strength / (squared * Math.sqrt(squared))
      velocities[i] += (stiffness * (homes[i] - positions[i]) - damping * velocities[i] + pull * dx) * dt
      velocities[i + 1] +=
        (stiffness * (homes[i + 1] - positions[i + 1]) - damping * velocities[i + 1] + pull * dy) * dt
      velocities[i + 2] +=
        (stiffness * (homes[i + 2] - positions[i + 2]) - damping * velocities[i + 2] + pull * dz) * dt
      positions[i] += velocities[i] * dt
      positions[i + 1] += velocities[i + 1] * dt
      positions[i + 2] += velocities[i + 2] * dt
    }
  }

  return {
    frame(dt) {
      hero.moveRepeller(repeller, (time += dt))
      step(dt)
      attribute.needsUpdate = true
      renderer.render(scene, camera)
    },
    alive: () => live,
  }
}
