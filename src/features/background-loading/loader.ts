import type { Camera, Mesh, Scene, WebGLRenderer } from 'three'
import type { Loader, Viewer } from '../../render/feature.js'
import type { ViewHost } from '../../render/field-view.js'
import { BackgroundJob } from '../../render/look/background-job.js'
import { skipNextDraw } from '../../render/three-internals.js'
import type { AnyField } from '../../simulation/field.js'
import { ParallelLink } from './parallel-link.js'

/** Whether a field goes on in the same way, so that no one moment of it matters. */
function isSteady({ config, plays, sources }: AnyField): boolean {
  const emissions = sources.flatMap((source) => source?.config ?? [])
  return (
    config.time === undefined &&
    !plays.used &&
    emissions.every(({ bursts, duration }) => bursts.length === 0 && duration === Infinity) &&
    emissions.some(({ rate, count, autoPlay }) => autoPlay && rate[1] + count > 0)
  )
}

/** Leaves a field out of the drawings that can do without it until it is ready, and has it ready for any other. */
export class BackgroundLoader implements Loader {
  private readonly paintings: { job: BackgroundJob; show(): void }[] = []
  private readonly link = new ParallelLink()
  /** Whether any of its particles has been drawn. */
  private seen = false

  constructor(
    private readonly field: AnyField,
    private readonly viewer: Viewer,
    private readonly host: ViewHost,
  ) {}

  paint(rows: Iterator<void>, show: () => void): void {
    const job = new BackgroundJob(rows)
    if (this.viewer.frameloop === 'never') job.finish()
    else this.paintings.push({ job, show })
  }

  holdsBack(camera: Camera, count: number, mesh?: Mesh, renderer?: WebGLRenderer, scene?: Scene): boolean {
    const linking =
      !!mesh &&
      this.link.isNew(mesh) &&
      this.link.awaits(renderer!, scene!, camera, mesh, this.mayWait(camera, count))
    const held = this.awaitsPaint(camera, count) || linking
    if (linking) skipNextDraw(renderer!)
    if (held) this.host.invalidate()
    else if (count > 0) this.seen = true
    return held
  }

  private awaitsPaint(camera: Camera, count: number): boolean {
    const { paintings } = this
    while (paintings.length > 0) {
      const [{ job, show }] = paintings
      if (!job.done && this.mayWait(camera, count)) return true
      job.finish()
      show()
      paintings.shift()
    }
    return false
  }

  /**
   * The canvas's own picture can wait while the field is empty, and in a running loop until a steady effect has first
   * been seen. Any other may be drawn only once.
   */
  private mayWait(camera: Camera, count: number): boolean {
    const { viewer } = this
    if (!viewer.inFrame || viewer.frameloop === 'never' || camera !== viewer.camera) return false
    return count === 0 || (!this.seen && viewer.frameloop === 'always' && isSteady(this.field))
  }
}
