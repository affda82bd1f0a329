import { ParticleConfigError } from '../../values/error.js'
import { checkFileSize } from '../definition/read-text.js'
import { parseParticleDefinition, type ParsedDefinition } from '../definition/parse.js'
import type { Kind } from '../functions/types.js'
import { createKind } from '../world/kind.js'
import { labelOf, type ClonkFile, type ClonkFilePair } from './sources.js'

export interface LoadedDefinition {
  parsed: ParsedDefinition
  kind: Kind
  image: ImageBitmap
}

/** Does `work`, and puts the file's name on whatever goes wrong. */
async function withFileName<Result>(file: ClonkFile, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw new ParticleConfigError(labelOf(file), error instanceof Error ? error.message : String(error))
  }
}

async function fetchBlob(
  file: ClonkFile,
  signal: AbortSignal,
  checkSize?: (bytes: number) => void,
): Promise<Blob> {
  if (file instanceof Blob) return file
  const response = await fetch(file, { signal })
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  checkSize?.(Number(response.headers.get('content-length')))
  return response.blob()
}

async function readDefinition(file: ClonkFile, signal: AbortSignal): Promise<ParsedDefinition> {
  const blob = await fetchBlob(file, signal, checkFileSize)
  checkFileSize(blob.size)
  return parseParticleDefinition(await blob.arrayBuffer())
}

async function readImage(file: ClonkFile, signal: AbortSignal): Promise<ImageBitmap> {
  // The game reads the bytes as they are. A browser would apply the gamma chunk that many of these files carry.
  // Premultiplied, so that filtering does not mix in the colour of transparent texels.
  const options = { colorSpaceConversion: 'none', premultiplyAlpha: 'premultiply' } as const
  return createImageBitmap(await fetchBlob(file, signal), options).catch(() => {
    throw new Error('the file is not an image that this browser can decode')
  })
}

export async function loadDefinition(pair: ClonkFilePair, signal: AbortSignal): Promise<LoadedDefinition> {
  const text = withFileName(pair.definition, () => readDefinition(pair.definition, signal))
  const picture = withFileName(pair.graphics, () => readImage(pair.graphics, signal))
  // Both are awaited first, so that when both fail it is always the definition that is reported.
  await Promise.allSettled([text, picture])
  const parsed = await text
  const image = await picture
  return {
    parsed,
    image,
    kind: await withFileName(pair.definition, async () => createKind(parsed.definition, image)),
  }
}
