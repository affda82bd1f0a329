import { Layers } from 'three'

/**
 * The layers of a mesh that stands for another object. It follows that object at once, since an outline pass changes
 * layers in the middle of a frame, and keeps what is enabled or disabled on the mesh itself.
 */
export class InheritedLayers extends Layers {
  private enabled = 0
  private disabled = 0

  constructor(private readonly source: { readonly layers: Layers }) {
    super()
  }

  static {
    Object.defineProperty(this.prototype, 'mask', {
      get(this: InheritedLayers): number {
        return (this.source.layers.mask | this.enabled) & ~this.disabled
      },
      set(this: InheritedLayers, mask: number): void {
        // three's constructor sets it before there is a source.
        const inherited = this.source?.layers.mask
        this.enabled = mask & ~inherited
        this.disabled = inherited & ~mask
      },
    })
  }
}
