import { layersOf, type EffectConfig } from '../effects/effect.js'
import { fullKit } from '../features/full-kit.js'
import type { Patch, Tunable } from '../store/tunable.js'
import { notOneOf, refuse, show } from '../values/error.js'
import { same } from '../values/same.js'
import { combine, replaceOverrides, resetOf, type Change } from './change.js'
import { checkShader } from './check-shader.js'
import type { Editor } from './editor.js'
import { checkModel } from './models.js'
import { loadPicture } from './pictures.js'
import { readFiles, withFiles, type FoundEffect } from './read-files.js'
import { isField, linksOf } from './sub-emitters.js'
import { defined, effectOf, resolved, splitLayer } from './target-options.js'
import { urlsOf } from './urls.js'

async function checkUrl(url: string, path: string): Promise<void> {
  const loaded: Promise<unknown> = path.endsWith('texture') ? loadPicture(url) : checkModel({ url })
  await loaded.catch(() =>
    refuse(path, url, 'could not be loaded; serve it, or pick it together with the file'),
  )
}

/** Throws for what only playing would show: a sub-emitter with nowhere to emit, GLSL that does not compile, a missing picture. */
async function checkPlayable(editor: Editor, whole: Tunable, effect: EffectConfig): Promise<void> {
  const elsewhere = editor.snapshot.targets.filter(
    (target) => isField(target) && (effectOf(editor.snapshot, target) ?? target).name !== whole.name,
  )
  const fields = [...effect.layers, ...elsewhere].map(({ name }) => name)
  effect.layers.forEach((layer, i) => {
    linksOf(layer).forEach(({ field }, j) => {
      if (!fields.includes(field))
        refuse(`layers[${i}].subEmitters[${j}].field`, field, notOneOf(field, 'a layer', fields))
    })
    checkShader({ ...layer }, `layers[${i}].`)
  })
  await Promise.all([...urlsOf(effect)].map(([url, path]) => checkUrl(url, path)))
  for (const { geometry } of effect.layers) if (geometry && 'node' in geometry) await checkModel(geometry)
}

/** The overrides that keep `props` from changing `config`. One with no default, such as `seed`, has to stay. */
function cancelProps(props: Patch, config: Patch): Patch {
  const { preset, ...own } = defined(props)
  const [wanted, actual] = [resolved(config), resolved({ ...config, ...own })]
  const differing = Object.keys(wanted).filter((key) => !same(wanted[key], actual[key]))
  return defined(Object.fromEntries(differing.map((key) => [key, config[key] ?? wanted[key]])))
}

function changeTo(editor: Editor, whole: Tunable, file: EffectConfig): Change {
  const { name } = whole
  if (file.layers.length === 0) throw new Error('The file has no layers')
  if (whole.kind === 'effect') {
    const masks = file.layers.map((layer) => ({
      overrides: { [`${name}/${layer.name}`]: cancelProps(whole.written(), splitLayer(layer).config) },
    }))
    const chosen = `${name}/${file.layers[0].name}`
    return combine(resetOf(editor.snapshot, name, true), ...masks, { effects: { [name]: file }, chosen })
  }
  if (file.layers.length !== 1)
    throw new Error(
      `The file has ${file.layers.length} layers and ${show(name)} has one; open it on an <Effect>`,
    )
  const preset = splitLayer(file.layers[0]).config
  const change = replaceOverrides(editor.snapshot, name, { preset, ...cancelProps(whole.written(), preset) })
  editor.check(change)
  return change
}

/** Plays an effect from the start in place of a target's, as one step of the history. If it cannot, nothing changes. */
async function open(
  editor: Editor,
  name: string,
  { source, effect, error, notes, files }: FoundEffect,
): Promise<void> {
  const mounted = (): Tunable => {
    const target = editor.snapshot.targets.find((one) => one.name === name)
    if (!target) throw new Error(`${show(name)} is no longer in the scene`)
    return effectOf(editor.snapshot, target) ?? target
  }
  if (!effect) throw new Error(error)
  try {
    const complete = { version: effect.version, layers: layersOf(fullKit, await withFiles(effect, files)) }
    await checkPlayable(editor, mounted(), complete)
    const whole = mounted()
    editor.commit(changeTo(editor, whole, complete))
    editor.preview.restart(whole.name)
    editor.state.setState(({ opened }) => ({ opened: opened + 1 }))
  } catch (cause) {
    throw new Error(`${source}: ${(cause as Error).message}`, { cause })
  }
  const differing = notes.length === 1 ? ' One setting differs:' : ` ${notes.length} settings differ:`
  editor.notify({ tone: 'done', text: `Opened ${source}.${notes.length > 0 ? differing : ''}`, notes })
}

/** Opens the effect in some files or, if they hold several, offers the choice. */
export async function openFiles(editor: Editor, target: Tunable, files: File[]): Promise<void> {
  const { name } = effectOf(editor.snapshot, target) ?? target
  editor.notify()
  const found = await readFiles(files)
  if (found.length === 0) throw new Error(`${files[0].name} holds no particle system`)
  if (found.length === 1) return open(editor, name, found[0])
  const choices = found.map((one) => ({
    label: one.name,
    async choose() {
      await editor.attempt(() => open(editor, name, one))
      // They stay on offer, to look through.
      editor.notify({ ...editor.state.getState().notice!, choices })
    },
  }))
  editor.notify({ tone: 'done', text: `There are ${found.length} effects. Pick one:`, choices })
}
