import { Loader, LoadingManager, Mesh, Texture, type BufferGeometry, type Object3D } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js'
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { isMarked } from '../../values/leaf.js'
import { decodeText } from '../../values/text.js'
import { bufferOf, contents, extensionOf } from '../file-set.js'
import { messageOf } from '../result.js'
import { nameAsset, type Asset } from './asset.js'
import { withGlobal } from './browser-globals.js'
import { withVertexAlpha } from './fbx-alpha.js'

export interface Model {
  meshes: Mesh[]
  /** Metres in one of the file's units. */
  unit: number
}

/** Only a model's geometry is wanted, so none of the pictures that it names is fetched. */
class NoPictures extends Loader<Texture> {
  override load(): Texture {
    return new Texture()
  }
}

const loaders: Record<string, (bytes: Uint8Array) => Object3D> = {
  fbx: (bytes) =>
    withVertexAlpha(() =>
      new FBXLoader(new LoadingManager().addHandler(/./, new NoPictures())).parse(bufferOf(bytes), ''),
    ),
  obj: (bytes) => new OBJLoader().parse(decodeText(bytes)),
}

/** The meshes of an FBX or OBJ file. An error follows the file's name. */
export async function readModel(path: string, file: Uint8Array | undefined): Promise<Model> {
  const format = extensionOf(path)
  if (!Object.hasOwn(loaders, format)) throw new Error('is not an FBX or OBJ model; export it as one')
  const bytes = contents(file)
  const root = await withGlobal('window', () => loaders[format](bytes)).catch((error: unknown) => {
    throw new Error(`could not be read as ${format.toUpperCase()}: ${messageOf(error)}`)
  })
  const model: Model = { meshes: [], unit: format === 'fbx' ? 0.01 : 1 }
  root.traverse((node) => {
    if (isMarked(node, 'isMesh')) model.meshes.push(node as Mesh)
    if (node.userData.unitScaleFactor) model.unit = node.userData.unitScaleFactor / 100
  })
  if (model.meshes.length === 0) throw new Error('holds no mesh')
  return model
}

/** A binary glTF file of one geometry. */
export async function writeModel(name: string, source: BufferGeometry): Promise<Asset> {
  let geometry = source.clone()
  if (!geometry.attributes.position?.count) throw new Error('has no vertices')
  geometry.morphAttributes = {}
  geometry.clearGroups()
  for (const attribute of Object.keys(geometry.attributes))
    if (!['position', 'normal', 'uv', 'color'].includes(attribute)) geometry.deleteAttribute(attribute)
  if (!geometry.index) geometry = mergeVertices(geometry, 1e-6)
  if (geometry.attributes.normal) geometry.normalizeNormals()
  else geometry.computeVertexNormals()
  // glTF counts v from the top.
  const { uv } = geometry.attributes
  for (let i = 0; uv && i < uv.count; i++) uv.setY(i, 1 - uv.getY(i))
  const glb = await withGlobal('FileReader', () =>
    new GLTFExporter().parseAsync(new Mesh(geometry), { binary: true }),
  )
  return nameAsset(name, 'glb', new Uint8Array(glb as ArrayBuffer))
}
