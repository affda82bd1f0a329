// three's FBX loader reads the window's size, and its glTF exporter uses a FileReader. Node and workers lack one or both.

class BlobReader {
  result?: ArrayBuffer
  onloadend?: () => void

  async readAsArrayBuffer(blob: Blob): Promise<void> {
    this.result = await blob.arrayBuffer()
    this.onloadend?.()
  }
}

const standIns = { window: { innerWidth: 1, innerHeight: 1 }, FileReader: BlobReader }
let turn: Promise<unknown> = Promise.resolve()

/** Runs a task with a stand-in for a global that is missing, and takes it away again. Tasks run one at a time. */
export function withGlobal<Result>(
  name: keyof typeof standIns,
  task: () => Result | Promise<Result>,
): Promise<Result> {
  const result = turn.then(async () => {
    if (name in globalThis) return task()
    Reflect.set(globalThis, name, standIns[name])
    try {
      return await task()
    } finally {
      Reflect.deleteProperty(globalThis, name)
    }
  })
  turn = result.catch(() => undefined)
  return result
}
