import type { Camera, Object3D } from 'three'

interface Renderer {
  render(scene: Object3D, camera: Camera): unknown
}

/**
 * Hears of the drawings that an app's own `useFrame` makes, such as a mirror's. It stands in for the renderer's
 * `render` meanwhile: by the time of three's own hooks the scene has been walked, and may no longer change.
 */
export class DrawWatch {
  private renderer?: Renderer
  private original?: Renderer['render']

  constructor(private readonly onDraw: (scene: Object3D) => void) {}

  start(renderer: Renderer): void {
    this.stop()
    this.renderer = renderer
    this.original = renderer.render
    renderer.render = this.render
  }

  stop(): void {
    if (this.renderer?.render === this.render) this.renderer.render = this.original!
  }

  private readonly render: Renderer['render'] = (scene, camera) => {
    this.onDraw(scene)
    return this.original!.call(this.renderer, scene, camera)
  }
}
