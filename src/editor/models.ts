import type { ModelReference } from '../features/look/geometry/schema.js'
import { show } from '../values/error.js'
import { toDataUrl } from './pictures.js'

/** An effect file holds 8 MB, and a data URL is a third longer than its bytes. */
const MAX_MODEL_BYTES = 5_000_000

/** Throws unless the file has that mesh. */
export async function checkModel(model: ModelReference): Promise<void> {
  const { loadGeometry } = await import('../features/look/geometry/gltf.js')
  await loadGeometry(model)
}

/** A glTF file as a data URL, which can be copied, saved and restored like any other value. */
export async function readModel(file: File): Promise<string> {
  if (file.size > MAX_MODEL_BYTES)
    throw new Error(`${show(file.name)} is over 5 MB; serve it, and give its URL`)
  const url = await toDataUrl(new Blob([file], { type: 'model/gltf-binary' }))
  await checkModel({ url }).catch((cause: unknown) => {
    throw new Error(`${show(file.name)} is not a .glb with a mesh in it, or needs a decoder such as Draco`, {
      cause,
    })
  })
  return url
}
