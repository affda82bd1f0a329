/** Milliseconds of work between two returns to the browser. */
const SLICE = 4

const queue = /* @__PURE__ */ new Set<BackgroundJob>()
let scheduled = false

function schedule(): void {
  if (scheduled || queue.size === 0) return
  scheduled = true
  setTimeout(() => {
    scheduled = false
    const end = performance.now() + SLICE
    try {
      for (const job of queue) while (!job.done && performance.now() < end) job.step()
    } finally {
      schedule()
    }
  })
}

/** Long work that is done a slice at a time between frames, oldest first, unless someone cannot wait. */
export class BackgroundJob {
  /** `steps` yields wherever the work may pause. */
  constructor(private readonly steps: Iterator<void>) {
    queue.add(this)
    schedule()
  }

  get done(): boolean {
    return !queue.has(this)
  }

  step(): void {
    if (this.steps.next().done) this.cancel()
  }

  finish(): void {
    while (!this.done) this.step()
  }

  cancel(): void {
    queue.delete(this)
  }
}
