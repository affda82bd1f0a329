import { baseName, extensionOf } from '../file-set.js'
import { messageOf } from '../result.js'
import { Fields, type Scope, type UnityObject } from './fields.js'
import { applyOverrides } from './overrides.js'
import type { Project } from './project.js'
import { entriesOf, type UnityDocument } from './yaml.js'

export const GAME_OBJECT = 1
export const TRANSFORM = 4
export const RECT_TRANSFORM = 224
export const PARTICLE_SYSTEM = 198
const PREFAB_INSTANCE = 1001

/** Prefabs that each hold many of the next can stand for more objects than there is memory. */
const MAX_OBJECTS = 200_000
const DEEPEST = 64

export const isTransform = ({ classId }: { classId: number }): boolean =>
  classId === TRANSFORM || classId === RECT_TRANSFORM

const sourceOf = (instance: Fields): Fields => instance.get('m_SourcePrefab', 'm_ParentPrefab')
const originOf = (object: Fields): Fields => object.get('m_CorrespondingSourceObject', 'm_PrefabParentObject')
const instanceOf = (object: Fields): string => object.get('m_PrefabInstance', 'm_PrefabInternal').fileId

function set(object: UnityObject, key: string, value: unknown): void {
  object.fields = new Fields(new Map(entriesOf(object.fields.node)).set(key, value), object.fields.scope)
}

/** An object that stands in for a model or a missing prefab, so that what hangs from that keeps its place. */
function standIn(): Scope {
  const scope: Scope = new Map()
  scope.set('1', { classId: GAME_OBJECT, fields: new Fields({}, scope) })
  return scope.set('4', { classId: TRANSFORM, fields: new Fields({ m_GameObject: { fileID: '1' } }, scope) })
}

/** The objects of one prefab or scene, with each prefab instance replaced by the objects that it stands for. */
export class Expansion {
  readonly removed = new Set<UnityObject>()
  /** Why some instances could not be filled in. */
  readonly unread = new Set<string>()
  /** For each file, the ids by which it names parts of a model. Each stands for the model's root. */
  private readonly bones = new Map<Scope, Set<string>>()
  private count = 0

  constructor(private readonly project: Project) {}

  /** `route` is the files that hold this one, outermost first. */
  expand(path: string, route: readonly string[] = []): Scope {
    const documents = this.project.documents(path)
    if ((this.count += documents.length) > MAX_OBJECTS && route.length > 0)
      throw new Error('expands to more than 200,000 objects')
    const scope: Scope = new Map()
    const aliases = new Map<string, UnityDocument[]>()
    for (const document of documents) {
      const { classId, id, stripped, body } = document
      let fields: Fields | undefined
      if (stripped) {
        const instance = instanceOf(new Fields(body()))
        aliases.set(instance, [...(aliases.get(instance) ?? []), document])
      } else
        scope.set(id, {
          classId,
          get fields() {
            return (fields ??= new Fields(body(), scope))
          },
          set fields(next) {
            fields = next
          },
        })
    }
    // Scenes of Unity 4 and early 5 hold a full copy of each instance.
    let copied: Set<string> | undefined
    for (const [id, { fields }] of [...scope].filter(([, { classId }]) => classId === PREFAB_INSTANCE)) {
      if (fields.flag('m_IsPrefabParent') || !sourceOf(fields).guid) continue
      if (fields.has('m_ParentPrefab')) {
        copied ??= new Set(
          documents
            .filter(({ classId, stripped }) => classId === GAME_OBJECT && !stripped)
            .map(({ body }) => new Fields(body()))
            .flatMap((object) => (originOf(object).fileId ? instanceOf(object) : [])),
        )
        if (copied.has(id)) continue
      }
      this.instantiate(id, fields, aliases.get(id) ?? [], [...route, path])
    }
    return scope
  }

  hangsFromBone(transform: UnityObject): boolean {
    const { scope, fileId } = transform.fields.get('m_Father')
    return !!this.bones.get(scope)?.has(fileId)
  }

  /** The source's objects; undefined for a model, or for a prefab that is missing or binary. */
  private source(guid: string, route: readonly string[], wanted: boolean): Scope | undefined {
    const path = this.project.pathOf(guid)
    if (!path) return void this.unread.add(`the prefab with GUID ${guid} is missing from the project`)
    if (extensionOf(path) !== 'prefab') return undefined
    if (route.includes(path))
      throw new Error(`has a prefab that contains itself: ${[...route, path].map(baseName).join(' → ')}`)
    if (route.length > DEEPEST) throw new Error(`nests prefabs more than ${DEEPEST} deep`)
    const known = this.project.once(`contents of ${path}`, () => ({ barren: false }))
    // Most of a scene is prefabs with no particles, from which nothing hangs.
    if (known.barren && !wanted && route.length === 1) return new Map()
    try {
      this.project.documents(path)
    } catch (error) {
      return void this.unread.add(`the prefab ${baseName(path)} ${messageOf(error)}`)
    }
    const scope = this.expand(path, route)
    known.barren = ![...scope.values()].some(({ classId }) => classId === PARTICLE_SYSTEM)
    return scope
  }

  private instantiate(
    id: string,
    instance: Fields,
    aliases: UnityDocument[],
    route: readonly string[],
  ): void {
    const { scope } = instance
    const source = this.source(sourceOf(instance).guid, route, aliases.length > 0)
    if (source?.size === 0) return
    const inner = source ?? standIn()
    const changes = instance.get('m_Modification')
    const root = [...inner.values()].find((each) => isTransform(each) && !each.fields.get('m_Father').fileId)
    const overrides = changes.get('m_Modifications').list()
    if (source) applyOverrides(overrides, (target) => inner.get(target.fileId))
    else {
      // Unity always records the whole pose of an instance's root, and its order, which no other object has.
      const own = overrides.find((each) =>
        /^m_(RootOrder|LocalRotation\.w)$/.test(each.get('propertyPath').text()),
      )
      applyOverrides(overrides, (target) => (target.fileId === own?.get('target').fileId ? root : undefined))
      for (const alias of aliases.filter(isTransform))
        if (originOf(new Fields(alias.body())).fileId !== own?.get('target').fileId)
          this.bones.set(scope, (this.bones.get(scope) ?? new Set<string>()).add(alias.id))
    }
    if (root) set(root, 'm_Father', changes.get('m_TransformParent'))
    for (const key of ['m_RemovedComponents', 'm_RemovedGameObjects'])
      for (const { fileId } of changes.get(key).list())
        if (inner.has(fileId)) this.removed.add(inner.get(fileId)!)

    for (const [own, object] of inner) {
      const outer = String(BigInt.asUintN(63, BigInt(id) ^ BigInt(own)))
      // In files from before nesting, small ids can collide.
      let free = outer
      while (scope.has(free)) free = `${free}0`
      scope.set(free, object)
    }
    for (const alias of aliases) {
      const standing = isTransform(alias) ? '4' : String(alias.classId)
      const object = inner.get(source ? originOf(new Fields(alias.body())).fileId : standing)
      // One whose source is gone is still a name that the file knows.
      scope.set(alias.id, object ?? { classId: 0, fields: new Fields({}) })
    }
  }
}
