import { createTarDecoder } from 'modern-tar'
import { bufferOf, contents, startsWith } from '../file-set.js'
import { messageOf } from '../result.js'
import { textOf } from './yaml.js'

const MAX_UNPACKED = 2 ** 30
const MAX_ENTRIES = 100_000
/** Deflate shrinks nothing by more. */
const MOST_COMPRESSION = 1032

class TooLarge extends Error {}

function checkSize(bytes: number): void {
  if (bytes > MAX_UNPACKED)
    throw new TooLarge(
      'unpacks to more than 1 GB, which is the limit; import it into Unity and convert the folder',
    )
}

/** A gzip ends with its unpacked size. That of a tar is a multiple of 512, which tells it from the end of a cut file. */
function checkStatedSize(gzip: Uint8Array): void {
  const size = gzip.length > 18 ? new DataView(bufferOf(gzip.subarray(-4))).getUint32(0, true) : 0
  if (size % 512 === 0 && size <= MOST_COMPRESSION * gzip.length) checkSize(size)
}

async function readBody(body: ReadableStream<Uint8Array>, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size)
  const reader = body.getReader()
  for (let at = 0, part; !(part = await reader.read()).done; at += part.value.length)
    bytes.set(part.value, at)
  return bytes
}

/** Each GUID's `asset`, `asset.meta` and `pathname`. Sizes are checked as declared, before any is unpacked. */
async function readFolders(gzip: Uint8Array): Promise<Map<string, Map<string, Uint8Array>>> {
  let [entries, declared, unpacked] = [0, 0, 0]
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      checkSize((unpacked += chunk.length))
      stream.enqueue(chunk)
    },
  })
  const reader = new Blob([gzip as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(meter)
    .pipeThrough(createTarDecoder({ strict: true }))
    .getReader()
  const folders = new Map<string, Map<string, Uint8Array>>()
  try {
    for (let next; !(next = await reader.read()).done;) {
      const { header, body } = next.value
      if (++entries > MAX_ENTRIES) throw new TooLarge('has more than 100,000 entries, which is the limit')
      checkSize((declared += header.size))
      const [, guid, part] = /^(?:\.\/)?(\w+)\/(asset|asset\.meta|pathname)$/.exec(header.name) ?? []
      if (!part) await body.cancel()
      else folders.set(guid, (folders.get(guid) ?? new Map()).set(part, await readBody(body, header.size)))
    }
    return folders
  } finally {
    await reader.cancel().catch(() => undefined)
  }
}

/** The files of a `.unitypackage`, as they would lie in a project. An error follows the package's name. */
export async function unpack(file: Uint8Array | undefined): Promise<Map<string, Uint8Array>> {
  const gzip = contents(file)
  if (!startsWith(gzip, '\x1f\x8b')) throw new Error('is not a Unity package, which is a gzipped tar')
  checkStatedSize(gzip)
  const folders = await readFolders(gzip).catch((error: unknown) => {
    throw error instanceof TooLarge ? error : new Error(`is truncated or damaged (${messageOf(error)})`)
  })
  const files = new Map<string, Uint8Array>()
  for (const [guid, parts] of [...folders].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [asset, pathname] = [parts.get('asset'), parts.get('pathname')]
    if (!asset || !pathname) continue
    let path = textOf(pathname).split('\n')[0].trim().replaceAll('\\', '/')
    if (files.has(path)) path = `${guid}/${path}`
    files.set(path, asset)
    files.set(`${path}.meta`, parts.get('asset.meta') ?? new TextEncoder().encode(`guid: ${guid}`))
  }
  return files
}
