import {
  BoxGeometry,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  DataUtils,
  Float32BufferAttribute,
  PlaneGeometry,
  SphereGeometry,
} from 'three'
import { readModel } from '../assets/model.js'
import { extensionOf } from '../file-set.js'
import type { Fields } from './fields.js'
import { meshId } from './mesh-id.js'
import { isBuiltIn, type Project } from './project.js'

const MESH = 43

/** A mesh in three's axes and Unity's units. */
export interface UnityMesh {
  name: string
  geometry: BufferGeometry
  /** Whether it is only the first of a model's several, since the one meant could not be told. */
  guessed?: boolean
}

const builtIn = new Map<string, [name: string, make: () => BufferGeometry]>([
  ['10202', ['cube', () => new BoxGeometry()]],
  ['10206', ['cylinder', () => new CylinderGeometry(0.5, 0.5, 2, 20)]],
  ['10207', ['sphere', () => new SphereGeometry(0.5, 24, 16)]],
  ['10208', ['capsule', () => new CapsuleGeometry(0.5, 1, 8, 24)]],
  ['10209', ['plane', () => new PlaneGeometry(10, 10).rotateX(-Math.PI / 2).rotateY(Math.PI)]],
  ['10210', ['quad', () => new PlaneGeometry()]],
])

const fromHex = (hex: string): DataView =>
  new DataView(Uint8Array.from(hex.match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16)).buffer)

/** The bytes in one part of a vertex attribute, for each `format`. */
const PART_BYTES = [4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4]

/** A mesh that Unity has saved itself: streams of interleaved attributes, each starting at a multiple of 16 bytes. */
function savedMesh(mesh: Fields): BufferGeometry {
  const vertices = mesh.get('m_VertexData')
  const count = vertices.number('m_VertexCount')
  const data = fromHex(vertices.get('_typelessdata').text())
  if (!count || count * 6 > data.byteLength) throw new Error('is compressed, or has no vertices')
  const channels = vertices
    .get('m_Channels')
    .list()
    .map((each) => ({
      stream: each.number('stream'),
      offset: each.number('offset'),
      bytes: PART_BYTES[each.number('format')] ?? 4,
      parts: each.number('dimension') & 15,
    }))
  const strides = [0, 1, 2, 3].map((stream) =>
    channels.reduce((sum, each) => sum + (each.stream === stream ? each.bytes * each.parts : 0), 0),
  )
  const geometry = new BufferGeometry()
  // Unity 2018 put the tangent before the colour.
  const [color, uv] = channels.length > 8 ? [3, 4] : [2, 3]
  for (const [name, channel, size] of [
    ['position', 0, 3],
    ['normal', 1, 3],
    ['color', color, 4],
    ['uv', uv, 2],
  ] as const) {
    const { stream, offset, bytes, parts } = channels[channel] ?? {}
    if (!(parts >= size)) continue
    const start = strides
      .slice(0, stream)
      .reduce((sum, stride) => sum + Math.ceil((stride * count) / 16) * 16, offset)
    const values = Array.from({ length: count * size }, (_, i) => {
      const at = start + Math.floor(i / size) * strides[stream] + (i % size) * bytes
      if (bytes === 2) return DataUtils.fromHalfFloat(data.getUint16(at, true))
      return bytes === 4 ? data.getFloat32(at, true) : data.getUint8(at) / 255
    })
    geometry.setAttribute(name, new Float32BufferAttribute(values, size))
  }
  const indices = fromHex(mesh.get('m_IndexBuffer').text()).buffer
  // Negating z turns each triangle over, and reversing the list turns it back.
  geometry.setIndex(
    [...(mesh.flag('m_IndexFormat') ? new Uint32Array(indices) : new Uint16Array(indices))].reverse(),
  )
  return geometry.scale(1, 1, -1)
}

/** The name that a model's `.meta` gives to a fileID. */
function recordedName(importer: Fields, fileId: string): string {
  const entry = importer
    .get('internalIDToNameTable')
    .list()
    .find((each) => each.get('first').get(String(MESH)).text() === fileId)
  return (entry?.get('second') ?? importer.get('fileIDToRecycleName').get(fileId)).text()
}

async function modelMesh(project: Project, path: string, fileId: string): Promise<UnityMesh> {
  const { meshes, unit } = await project.once(`model ${path}`, () =>
    readModel(path, project.files.read(path)),
  )
  const importer = project.importer(path)
  const bare = (name: string): string => name.replace(/[\W_]/g, '')
  const name = bare(recordedName(importer, fileId))
  const mesh =
    meshes.find((each) => name && bare(each.name) === name) ??
    meshes.find((each) => meshId(each.userData.originalName ?? each.name) === fileId) ??
    meshes[(Number(fileId) - 4300000) / 2]
  const settings = importer.has('meshes') ? importer.get('meshes') : importer
  const scale = settings.number('globalScale', 1) * (settings.flag('useFileScale', true) ? unit : 1)
  // Unity negates a model's x, and z is negated here.
  const geometry = (mesh ?? meshes[0]).geometry.clone().scale(-scale, scale, -scale)
  return { name: path, geometry, guessed: !mesh && meshes.length > 1 }
}

/** The mesh that a reference names. An error is a whole clause that names the file. */
export async function readMesh(project: Project, reference: Fields): Promise<UnityMesh> {
  if (isBuiltIn(reference)) {
    const [name, make] = builtIn.get(reference.fileId) ?? []
    if (!name) throw new Error(`the built-in mesh ${reference.fileId} is not known`)
    return { name, geometry: make!() }
  }
  const saved =
    !reference.guid || /^(asset|mesh|prefab)$/.test(extensionOf(project.pathOf(reference.guid) ?? ''))
  if (!saved) return project.open(reference, 'model', (path) => modelMesh(project, path, reference.fileId))
  const mesh = await project.object(reference, MESH, 'mesh')
  const name = mesh.get('m_Name').text() || 'mesh'
  try {
    return { name, geometry: savedMesh(mesh) }
  } catch (error) {
    throw new Error(
      `the mesh ${name} ${error instanceof RangeError ? 'is damaged' : (error as Error).message}`,
      { cause: error },
    )
  }
}
