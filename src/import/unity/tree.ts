import { Matrix4, Quaternion, Vector3 } from 'three'
import type { Fields, UnityObject } from './fields.js'
import { GAME_OBJECT, isTransform, PARTICLE_SYSTEM, RECT_TRANSFORM } from './prefab.js'

/** A GameObject. Its poses are in three's axes. */
export interface Node {
  name: string
  /** Its own `m_IsActive`. */
  on: boolean
  parent?: Node
  components: UnityObject[]
  /** Its own scale. */
  scale: Vector3
  world: Matrix4
  /** The product of the rotations down to it, which a mirroring scale leaves alone. */
  rotation: Quaternion
  /** Its place among its siblings, and theirs above it. */
  order: number[]
}

const DEEPEST = 256

export const ancestry = (node: Node | undefined): Node[] => (node ? [node, ...ancestry(node.parent)] : [])

/** Part by part; the shorter comes first. */
export function compareOrders(a: readonly number[], b: readonly number[]): number {
  const first = a.findIndex((place, i) => place !== b[i])
  return first < 0 || first >= b.length ? a.length - b.length : a[first] - b[first]
}

/** Which components belong to which GameObject, and where each of those stands. */
export class Tree {
  private readonly components = new Map<UnityObject, UnityObject[]>()
  private readonly nodes = new Map<UnityObject, Node | undefined>()

  /** `isScene` keeps the positions of the roots; a prefab's root is only where it was last left. */
  constructor(
    readonly objects: ReadonlySet<UnityObject>,
    private readonly removed: ReadonlySet<UnityObject>,
    private readonly isScene: boolean,
  ) {
    for (const object of objects) {
      const owner = object.fields.get('m_GameObject').target
      if (!owner || removed.has(object)) continue
      if (!this.components.has(owner)) this.components.set(owner, [])
      this.components.get(owner)!.push(object)
    }
  }

  /** Whether an object names a component or a child that its file does not hold. */
  get incomplete(): boolean {
    return [...this.objects].some(({ classId, fields }) => {
      if (classId !== GAME_OBJECT && !isTransform({ classId })) return false
      // A component is under the key `component` or, in old files, under its class.
      const components = fields
        .get('m_Component')
        .list()
        .map((each) => each.get(...each.keys()))
      return [...components, ...fields.get('m_Children').list()].some(
        ({ fileId, guid, scope }) => fileId && !guid && !scope.has(fileId),
      )
    })
  }

  /** The particle systems, in the order of Unity's hierarchy. */
  systems(): { node: Node; system: UnityObject }[] {
    return [...this.objects]
      .filter((object) => object.classId === PARTICLE_SYSTEM && !this.removed.has(object))
      .flatMap((system) => {
        if (!system.fields.get('m_GameObject').target)
          throw new Error('is cut short or damaged: a particle system has no GameObject')
        const node = this.nodeOf(system)
        return node ? { node, system } : []
      })
      .sort((a, b) => compareOrders(a.node.order, b.node.order))
  }

  /** The GameObject that a component is on; undefined if an override has removed it, or one above it. */
  nodeOf(component: UnityObject | undefined, depth = 0): Node | undefined {
    const object = component?.fields.get('m_GameObject').target
    if (!object || this.removed.has(object) || this.removed.has(component)) return undefined
    if (depth > DEEPEST) throw new Error('has a Transform that is its own parent, or objects nested too deep')
    if (!this.nodes.has(object)) this.nodes.set(object, this.place(object, depth))
    return this.nodes.get(object)
  }

  private place(object: UnityObject, depth: number): Node | undefined {
    const components = this.components.get(object) ?? []
    const transform = components.find(isTransform)
    const own: Fields = transform?.fields ?? object.fields.get('m_Transform')
    const above = own.get('m_Father').target
    const father = above && isTransform(above) ? above : undefined
    const parent = this.nodeOf(father, depth + 1)
    if (father && !parent) return undefined

    const [x, y, z] = own.vector('m_LocalPosition')
    const position = new Vector3(x, y, -z)
    if (transform?.classId === RECT_TRANSFORM && !x && !y)
      position.add(new Vector3(...own.vector('m_AnchoredPosition')))
    if (!parent && !this.isScene) position.setScalar(0)
    const [qx, qy, qz] = own.vector('m_LocalRotation')
    const rotation = new Quaternion(-qx, -qy, qz, own.get('m_LocalRotation').number('w', 1)).normalize()
    const scale = new Vector3(...own.vector('m_LocalScale', 1))
    const world = new Matrix4().compose(position, rotation, scale)
    const siblings = father?.fields.get('m_Children').list() ?? []
    const place = siblings.findIndex((sibling) => sibling.target === transform)
    return {
      name: object.fields.get('m_Name').text(),
      on: object.fields.flag('m_IsActive', true),
      parent,
      components,
      scale,
      world: parent ? world.premultiply(parent.world) : world,
      rotation: parent ? rotation.premultiply(parent.rotation) : rotation,
      order: [...(parent?.order ?? []), place < 0 ? siblings.length + this.nodes.size : place],
    }
  }
}
