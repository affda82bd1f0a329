import type { EffectConfig } from '../effects/effect.js'
import { parseEffect } from '../effects/index.js'
import { decodeText } from '../values/text.js'
import { toDataUrl } from './pictures.js'
import { mapUrls, urlsOf } from './urls.js'

/** An effect that was found in a file, or why it could not be read. */
export interface FoundEffect {
  source: string
  name: string
  effect?: EffectConfig
  error?: string
  /** What the importer could not carry over. */
  notes: string[]
  /** The pictures and models that came with it, by name. */
  files: ReadonlyMap<string, Blob>
}

const UNITY_FILE = /\.(unitypackage|prefab|unity)$/i
const EFFECT_FILE = /\.jsonc?$/i

const isQuarks = (bytes: ArrayBuffer): boolean =>
  /"type"\s*:\s*"ParticleEmitter"/.test(decodeText(new Uint8Array(bytes)))

async function importFile(file: File, others: File[]): Promise<FoundEffect[]> {
  const { importEffects } = await import('../import/index.js')
  const contents = await Promise.all(others.map(async (other) => [other.name, await other.arrayBuffer()]))
  const results = await importEffects(await file.arrayBuffer(), file.name, Object.fromEntries(contents))
  return results.map(({ notes, files, ...result }) => ({
    ...result,
    notes: notes.map(
      ({ layer, setting, kind, message }) => `${layer && `${layer}: `}${setting} is ${kind}. ${message}`,
    ),
    files: new Map(
      Object.entries(files).map(([url, bytes]) => {
        const type = url.endsWith('.glb')
          ? 'model/gltf-binary'
          : `image/${url.split('.').at(-1)!.replace('jpg', 'jpeg')}`
        return [url, new Blob([new Uint8Array(bytes)], { type })]
      }),
    ),
  }))
}

async function readFile(file: File, others: File[]): Promise<FoundEffect[]> {
  const found = {
    source: file.name,
    name: file.name,
    notes: [],
    files: new Map(others.map((one) => [one.name, one])),
  }
  try {
    if (UNITY_FILE.test(file.name)) return await importFile(file, others)
    const bytes = await file.arrayBuffer()
    return isQuarks(bytes) ? await importFile(file, others) : [{ ...found, effect: parseEffect(bytes) }]
  } catch (error) {
    return [{ ...found, error: `${file.name}: ${(error as Error).message}` }]
  }
}

/** The effects in some files that were picked together. Those that hold none are what the others refer to. */
export async function readFiles(files: File[]): Promise<FoundEffect[]> {
  const sources = files.filter(({ name }) => UNITY_FILE.test(name) || EFFECT_FILE.test(name))
  if (sources.length === 0 && /^image\/|\.glb$/.test(files[0].type || files[0].name))
    throw new Error(`${files[0].name} is not an effect. Drop a picture on texture, and a model on geometry.`)
  const reads = (sources.length > 0 ? sources : [files[0]]).map((file) =>
    readFile(
      file,
      files.filter((other) => other !== file),
    ),
  )
  return (await Promise.all(reads)).flat()
}

/** A picker gives only the names of files, and a URL may spell one with escapes. */
function named(files: FoundEffect['files'], url: string): Blob | undefined {
  const last = url.split(/[\\/]/).at(-1)!
  const [, file] =
    [...files].find(([name]) =>
      [name, encodeURI(name), encodeURIComponent(name)].includes(last.split('?')[0]),
    ) ?? []
  return files.get(url) ?? files.get(last) ?? file
}

/** The effect with the files that came with it inside it, as data URLs. */
export async function withFiles(effect: EffectConfig, files: FoundEffect['files']): Promise<EffectConfig> {
  const embedded = new Map<string, string>()
  for (const url of urlsOf(effect).keys()) {
    const file = !url.startsWith('data:') && named(files, url)
    if (file) embedded.set(url, await toDataUrl(file))
  }
  return mapUrls(effect, (url) => embedded.get(url) ?? url)
}
