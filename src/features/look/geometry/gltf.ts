// Imported on demand, so that three's loader is not in the bundle of an app that names no file.
import { BufferGeometry, Float32BufferAttribute, Matrix4, type Mesh, type Object3D } from 'three'
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js'
import { notOneOf, show } from '../../../values/error.js'
import type { ModelReference } from './schema.js'

const scenes = new Map<string, Promise<Object3D[]>>()

/** A file is fetched once. One that fails is tried again when it is next asked for. */
function loadScenes(url: string): Promise<Object3D[]> {
  const fail = (cause: unknown): never => {
    scenes.delete(url)
    const reason = String((cause as Error).message ?? cause).slice(0, 200)
    throw new Error(`geometry.url: could not load ${show(url)} as glTF: ${reason}`, { cause })
  }
  if (!scenes.has(url))
    scenes.set(
      url,
      new GLTFLoader().loadAsync(url).then((file) => file.scenes, fail),
    )
  return scenes.get(url)!
}

function allIn(roots: Object3D[]): Object3D[] {
  const all: Object3D[] = []
  for (const root of roots) root.traverse((object) => void all.push(object))
  return all
}

const isMesh = (object: Object3D): object is Mesh => 'isMesh' in object
/** The loader makes names unique and takes their spaces out, but keeps the file's own too. */
const namesOf = ({ userData, name }: Object3D): string[] => [userData.name ?? name, name]

/** A copy with only the named attributes, as plain floats. */
function unpack(source: BufferGeometry, names: string[]): BufferGeometry {
  const geometry = new BufferGeometry()
  const { count } = source.attributes.position
  geometry.setIndex(source.index?.clone() ?? Array.from({ length: count }, (_, i) => i))
  for (const name of names) {
    const from = source.attributes[name]
    const { itemSize } = from
    const floats = new Float32Array(count * itemSize).map((_, i) =>
      from.getComponent(Math.floor(i / itemSize), i % itemSize),
    )
    geometry.setAttribute(name, new Float32BufferAttribute(floats, itemSize))
  }
  return geometry
}

/** A node's geometry in its own frame. Where it is a group, or has several materials, its parts are joined. */
function geometryOf(node: Object3D, parts: Mesh[]): BufferGeometry {
  const [{ attributes }] = parts.map(({ geometry }) => geometry)
  const names = Object.keys(attributes).filter((name) =>
    parts.every(({ geometry }) => geometry.attributes[name]?.itemSize === attributes[name].itemSize),
  )
  node.updateWorldMatrix(true, true)
  const toNode = node.matrixWorld.clone().invert()
  // A quantised mesh has its true size only through its node's transform.
  if (!(attributes.position.array instanceof Float32Array) && parts[0] === node)
    toNode.premultiply(node.matrix)
  return mergeGeometries(
    parts.map(({ geometry, matrixWorld }) =>
      unpack(geometry, names).applyMatrix4(new Matrix4().multiplyMatrices(toNode, matrixWorld)),
    ),
  )
}

export async function loadGeometry({ url, node: name }: ModelReference): Promise<BufferGeometry> {
  const objects = allIn(await loadScenes(url))
  const first = objects.find(isMesh)
  if (!first) throw new Error(`geometry.url: ${show(url)} has no mesh`)
  // The parts of a mesh with several materials are children of its node, and have no names in the file.
  const whole = first.userData.name === undefined && first.parent?.parent ? first.parent : first
  const named = objects.filter((object) => allIn([object]).some(isMesh))
  const node = name === undefined ? whole : named.find((object) => namesOf(object).includes(name))
  if (node) return geometryOf(node, isMesh(node) ? [node] : allIn([node]).filter(isMesh))
  const names = named.map((object) => namesOf(object)[0]).filter(Boolean)
  throw new Error(`geometry.node: ${show(name)} ${notOneOf(name, `a mesh in ${show(url)}`, names)}`)
}
