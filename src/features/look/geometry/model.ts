import { BufferGeometry, Float32BufferAttribute } from 'three'
import type { LookContext } from '../../../render/feature.js'
import type { ModelReference } from './schema.js'

/** One field's hold on a mesh in a file. Until that has arrived, or if it cannot, its geometry has nothing to see. */
export class Model {
  geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(9, 3))
  private wanted = true

  constructor(reference: ModelReference, { refresh, report }: LookContext) {
    import('./gltf.js')
      .then(({ loadGeometry }) => loadGeometry(reference))
      .then(
        (geometry) => {
          this.geometry = geometry
          if (this.wanted) refresh()
        },
        (error: unknown) => this.wanted && report(error),
      )
  }

  dispose(): void {
    this.wanted = false
  }
}
