import { MAX_BYTES } from '../effects/decode.js'
import { EFFECT_VERSION, type EffectConfig } from '../effects/effect.js'
import { serializeEffect } from '../effects/index.js'
import type { Tunable } from '../store/tunable.js'
import type { Editor } from './editor.js'
import { shrinkPicture } from './pictures.js'
import { configOf, effectOf, layerName, layersOf, optionsOf, type StoreSnapshot } from './target-options.js'
import { mapUrls, urlsOf, withoutOrigin } from './urls.js'

/** What a file's pictures may take together; the rest is left for its options. */
const MAX_PICTURE_BYTES = MAX_BYTES - 500_000

/** All that a target now runs, or that its effect does, with no preset left to look up. */
export function toEffect(snapshot: StoreSnapshot, target: Tunable): EffectConfig {
  const effect = effectOf(snapshot, target)
  const config = (of: Tunable): object => configOf(optionsOf(snapshot, of))
  return {
    version: EFFECT_VERSION,
    layers: effect
      ? layersOf(snapshot, effect).map((layer) => ({ name: layerName(effect, layer), ...config(layer) }))
      : [{ name: target.name, ...config(target) }],
  }
}

/** The largest picture, with its path, if together they are too much for a file. */
function oversized(effect: EffectConfig): [url: string, path: string] | undefined {
  const pictures = [...urlsOf(effect)].filter(([url]) => url.startsWith('data:image/'))
  const bytes = pictures.reduce((sum, [url]) => sum + url.length, 0)
  return bytes > MAX_PICTURE_BYTES ? pictures.sort(([a], [b]) => b.length - a.length)[0] : undefined
}

/** Downloads a target's effect file. */
export async function saveFile(editor: Editor, target: Tunable): Promise<void> {
  let effect = mapUrls(toEffect(editor.snapshot, target), withoutOrigin)
  const stem = (effectOf(editor.snapshot, target) ?? target).name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-')
  const notes = new Set(
    effect.layers.flatMap(({ name, visible }) => (visible === false ? `${name} is saved as hidden.` : [])),
  )
  for (let largest; (largest = oversized(effect));) {
    const [url, path] = largest
    const smaller = await shrinkPicture(url)
    effect = mapUrls(effect, (other) => (other === url ? smaller : other))
    notes.add(`${path} is compressed in the file, which may hold 8 MB. The editor keeps it as it was.`)
  }
  const href = URL.createObjectURL(new Blob([serializeEffect(effect)], { type: 'application/json' }))
  const download = `${stem}.effect.json`
  Object.assign(document.createElement('a'), { href, download }).click()
  setTimeout(() => URL.revokeObjectURL(href), 10_000)
  editor.notify({ tone: 'done', text: `Saved ${download}.`, notes: [...notes] })
}
