import { meshCollider } from 'r3f-particle-kit/mesh-collider'
import { BatchedMesh, BoxGeometry, InstancedMesh, Mesh, PlaneGeometry, type Object3D } from 'three'
import { Line2 } from 'three/examples/jsm/lines/Line2.js'
import { LineGeometry } from 'three/examples/jsm/lines/LineGeometry.js'
import { expect, test } from 'vitest'
import { expectNear, launch, only, play } from './support.js'

/** One particle that flies down the z axis at 4 units a second, and stops at what it meets. */
const shootAt = (object: Object3D) =>
  launch({ colliders: [meshCollider(object, { response: 'stop' })] }, [0.1, 0.2, 2], [0, 0, -4])

function emptyBatch() {
  const batch = new BatchedMesh(1, 24, 36)
  batch.addGeometry(new BoxGeometry())
  return batch
}

test.each<[string, Object3D]>([
  ['a wide line', new Line2(new LineGeometry().setPositions([50, 0, 0, 60, 0, 0]))],
  ['a BatchedMesh', emptyBatch()],
  ['an InstancedMesh', new InstancedMesh(new BoxGeometry(), undefined, 0)],
])('the template geometry of %s is no surface', (_name, object) => {
  expectNear(only(play(shootAt(object), 1)).position, [0.1, 0.2, -2], 1e-4)
})

test.each<[string, (geometry: PlaneGeometry) => void]>([
  ['are moved', (geometry) => geometry.translate(0, 0, -1)],
  ['are replaced', (geometry) => geometry.copy(new PlaneGeometry(1, 1, 3, 3).translate(0, 0, -1))],
])('a mesh collider follows vertices that %s', (_name, change) => {
  const wall = new Mesh(new PlaneGeometry(1, 1, 8, 8))
  const simulations = [shootAt(wall), shootAt(wall)].map((simulation) => play(simulation, 0.1))
  change(wall.geometry)
  for (const simulation of simulations) expect(only(play(simulation, 1)).position[2]).toBeCloseTo(-1, 2)
})
