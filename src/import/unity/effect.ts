import { MAX_LAYERS } from '../../effects/effect.js'
import { extensionOf } from '../file-set.js'
import { Draft, uniqueNames } from '../layer/draft.js'
import { finish, type Conversion } from '../layer/finish.js'
import { NoParticles } from '../result.js'
import { birthsOf } from './emission.js'
import type { UnityObject } from './fields.js'
import { convertSystem, type Converted } from './layer.js'
import { noteOtherComponents } from './other-components.js'
import { Expansion, PARTICLE_SYSTEM } from './prefab.js'
import type { Project } from './project.js'
import { convertSubEmitters, readSubEmitters } from './sub-emitters.js'
import { ancestry, compareOrders, Tree, type Node } from './tree.js'

type Found = { node: Node; system: UnityObject }

/** The active systems. A prefab that is saved switched off, for a script to switch on, is taken as switched on. */
function activeOf(all: readonly Found[], whole: Draft): readonly Found[] {
  const active = all.filter(({ node }) => ancestry(node).every(({ on }) => on))
  if (active.length > 0) return active
  whole.approximated(
    'm_IsActive',
    'No system is active, so it is converted as if a script had switched it on.',
  )
  const underRoot = all.filter(({ node }) => ancestry(node).every(({ on, parent }) => on || !parent))
  return underRoot.length > 0 ? underRoot : all
}

/** Those that make particles; the rest only hold others. Where none does, a script must ask for the particles. */
function emittingOf(active: readonly Found[], whole: Draft): Set<Found> {
  const emitting = active.filter(({ system }) => Object.values(birthsOf(system.fields)).some(Boolean))
  if (emitting.length > 0) return new Set(emitting)
  whole.approximated('EmissionModule', 'No system makes particles by itself; call `emit`, as its script did.')
  return new Set(active)
}

/** The effect of a prefab or a scene. An error follows the file's name. */
export async function convertUnity(project: Project, path: string): Promise<Conversion> {
  const expansion = new Expansion(project)
  const objects = new Set(expansion.expand(path).values())
  const [unread] = expansion.unread
  if (![...objects].some(({ classId }) => classId === PARTICLE_SYSTEM))
    throw new NoParticles(unread && `holds no particle system of its own, and ${unread}`)
  const isScene = extensionOf(path) === 'unity'
  const tree = new Tree(objects, expansion.removed, isScene)
  const all = tree.systems()
  if (all.length === 0) throw new NoParticles()

  const whole = new Draft('')
  for (const cause of expansion.unread)
    whole.dropped('m_SourcePrefab', `Any systems in it are left out, since ${cause}.`)
  if (tree.incomplete)
    whole.dropped('m_Children', 'The file names objects that it does not hold, so it may be cut short.')
  const active = activeOf(all, whole)
  const emitting = emittingOf(active, whole)
  if (!isScene) noteOtherComponents(tree, whole)
  const links = all.flatMap(({ system }) => readSubEmitters(system.fields))
  const names = uniqueNames(active.map(({ node }) => node.name || 'Particle System'))
  const converted = new Map<UnityObject, Converted>()
  const holders: Draft[] = []
  for (const [i, found] of active.entries()) {
    const { node, system } = found
    const draft = new Draft(names[i])
    if (ancestry(node).some(({ components }) => components.some((each) => expansion.hangsFromBone(each))))
      draft.approximated('m_Father', "It hangs from a part of a model, and is placed at the model's root.")
    const setOffBy = new Set(links.filter(({ child }) => child === system).map(({ on }) => on ?? 'script'))
    if (emitting.has(found))
      converted.set(
        system,
        await convertSystem({ project, tree, node, draft, fields: system.fields, setOffBy }),
      )
    else if (emitting.size + holders.length < MAX_LAYERS) {
      draft.set({ rate: 0 })
      holders.push(draft)
    }
  }
  const systems = new Map([...converted].map(([object, { system }]) => [object, system]))
  for (const system of systems.values()) convertSubEmitters(system, systems)
  const played = new Set(
    [...systems.values()].flatMap(({ draft }) => draft.config.subEmitters ?? []).map(({ field }) => field),
  )
  // A sub-emitter that nothing here sets off must not play by itself.
  for (const { draft, setOffBy } of systems.values())
    if (setOffBy.size > 0 && !played.has(draft.config.name)) draft.set({ autoPlay: false })

  const drafts = [...converted.values()]
    .sort((a, b) => compareOrders(a.order, b.order))
    .map(({ system }) => system.draft)
  return finish([...holders, ...drafts], whole.notes, { layer: 'ParticleSystem', link: 'SubModule' })
}
