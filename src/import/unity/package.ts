import { createTarDecoder } from 'modern-tar'
import { contents, startsWith } from '../file-set.js'
import { messageOf } from '../result.js'
import { BLOCK, checkLimits, checkSize, gunzip, TooLarge } from './package-limits.js'
import { textOf } from './yaml.js'

async function readBody(body: ReadableStream<Uint8Array>, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size)
  const reader = body.getReader()
  for (let at = 0, part; !(part = await reader.read()).done; at += part.value.length)
    bytes.set(part.value, at)
  return bytes
}

/** Each GUID's `asset`, `asset.meta` and `pathname`. */
async function readFolders(gzip: Uint8Array): Promise<Map<string, Map<string, Uint8Array>>> {
  await checkLimits(gzip)
  const reader = gunzip(gzip)
    // A tar ends with two empty blocks, of which some packers write only one.
    .pipeThrough(new TransformStream({ flush: (stream) => stream.enqueue(new Uint8Array(BLOCK)) }))
    .pipeThrough(createTarDecoder({ strict: true }))
    .getReader()
  const folders = new Map<string, Map<string, Uint8Array>>()
  try {
    for (let next; !(next = await reader.read()).done;) {
      const { header, body } = next.value
      // An extended header may give another size.
      checkSize(header.size)
      const [, guid, part] = /^(?:\.[\\/])?(\w+)[\\/](asset|asset\.meta|pathname)$/.exec(header.name) ?? []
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
