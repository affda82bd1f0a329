import type { Kit } from '../config/kit.js'
import type { EffectConfig } from './effect.js'
import { checkSize } from './decode.js'
import { readEffectFile } from './parse-effect.js'
import { resolveBase } from './urls.js'

/** Stops as soon as there is too much, since a server need not say how much it will send. */
async function readBody(response: Response): Promise<ArrayBuffer> {
  let bytes = 0
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      checkSize((bytes += chunk.length))
      stream.enqueue(chunk)
    },
  })
  try {
    return await new Response(response.body?.pipeThrough(limit)).arrayBuffer()
  } finally {
    // A browser reports any broken stream as "Failed to fetch".
    checkSize(bytes)
  }
}

/** Fetches and reads an effect file. Whatever goes wrong, the message starts with the URL. */
export async function loadEffect(kit: Kit, url: string, signal: AbortSignal): Promise<EffectConfig> {
  try {
    const response = await fetch(url, { signal })
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim())
    const effect = readEffectFile(kit, await readBody(response))
    return effect.base === undefined
      ? effect
      : { ...effect, base: resolveBase(effect.base, response.url || undefined) }
  } catch (error) {
    const message = `${String(url).slice(0, 200)}: ${(error as Error).message}`
    // The message of a DOMException cannot be changed.
    throw error instanceof DOMException ? new Error(message) : Object.assign(error as Error, { message })
  }
}
