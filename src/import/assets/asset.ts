import { safeStem } from '../file-set.js'

/** A picture or a model, ready to be put beside an effect file. */
export interface Asset {
  url: string
  bytes: Uint8Array
}

/** The name ends in a hash of the bytes (FNV-1a), so effects can share a folder and each picture is there once. */
export function nameAsset(source: string, extension: string, bytes: Uint8Array): Asset {
  let hash = 0x811c9dc5
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193)
  const stem = safeStem(source).replace(/[^\w-]+/g, '_')
  return { url: `${stem}-${(hash >>> 0).toString(16).padStart(8, '0')}.${extension}`, bytes }
}
