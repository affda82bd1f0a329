// Small pictures, models and packages.
import { encode } from 'fast-png'
import { packTar } from 'modern-tar'
import { guidOf, type Files } from './unity-files.js'

/** Two by two: red and green above, blue and yellow below. */
export const QUARTERS = [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 255]

export const png = (pixels = QUARTERS, width = 2): Uint8Array =>
  encode({ width, height: pixels.length / 4 / width, data: Uint8Array.from(pixels) })

/** Uncompressed, with the bottom row first and blue before red. */
export function tga(pixels = QUARTERS, width = 2): Uint8Array {
  const height = pixels.length / 4 / width
  const body = pixels.map((_, i) => {
    const row = height - 1 - Math.floor(i / 4 / width)
    return pixels[4 * (row * width + ((i >> 2) % width)) + [2, 1, 0, 3][i % 4]]
  })
  return Uint8Array.of(0, 0, 2, ...Array(9).fill(0), width, 0, height, 0, 32, 8, ...body)
}

const bigEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, i) => (value >> (8 * (bytes - 1 - i))) & 255)

/** The quarters, with no layers. Packed, each row is a run or a copy of two bytes. */
export function psd(packed: boolean): Uint8Array {
  const rows = [0, 1, 2, 3].flatMap((channel) =>
    [0, 8].map((row) => [QUARTERS[row + channel], QUARTERS[row + 4 + channel]]),
  )
  const runs = rows.map(([a, b]) => (a === b ? [255, a] : [1, a, b]))
  const header = [
    [1, 2],
    [0, 3],
    [0, 3],
    [4, 2],
    [2, 4],
    [2, 4],
    [8, 2],
    [3, 2],
    [0, 4],
    [2, 4],
    [0, 2],
    [0, 4],
    [Number(packed), 2],
  ]
  const body = packed ? [...runs.flatMap((run) => bigEndian(run.length, 2)), ...runs.flat()] : rows.flat()
  return Uint8Array.of(
    ...new TextEncoder().encode('8BPS'),
    ...header.flatMap(([value, bytes]) => bigEndian(value, bytes)),
    ...body,
  )
}

/** The quarters, uncompressed. */
export function tiff(): Uint8Array {
  const tags = Object.entries({ 256: 2, 257: 2, 258: 8, 259: 1, 262: 2, 273: 8, 277: 4, 278: 2, 279: 16 })
  const directory = tags.flatMap(([tag, value]) => [
    ...bigEndian(Number(tag), 2),
    0,
    3,
    ...bigEndian(1, 4),
    ...bigEndian(value, 2),
    0,
    0,
  ])
  return Uint8Array.of(
    77,
    77,
    0,
    42,
    ...bigEndian(24, 4),
    ...QUARTERS,
    0,
    tags.length,
    ...directory,
    0,
    0,
    0,
    0,
  )
}

interface FbxMesh {
  name: string
  /** Of one polygon. */
  corners: number[]
  uv?: number[]
  /** Red, green, blue and alpha at each corner. */
  colors?: number[]
}

/** A text FBX in centimetres, whose nodes stand away from the origin. */
export function fbx(...meshes: FbxMesh[]): string {
  const list = (name: string, values: number[]): string => `${name}: *${values.length} {\na: ${values}\n}`
  const element = (kind: string, name: string, values?: number[]): string =>
    values
      ? `LayerElement${kind}: 0 {\nMappingInformationType: "ByPolygonVertex"\nReferenceInformationType: "Direct"\n${list(name, values)}\n}`
      : ''
  const objects = meshes.map(({ name, corners, uv, colors }, i) => {
    const count = corners.length / 3
    const polygon = Array.from({ length: count }, (_, corner) => (corner + 1 < count ? corner : ~corner))
    return `Geometry: ${100 + i}, "Geometry::", "Mesh" {
      ${list('Vertices', corners)}
      ${list('PolygonVertexIndex', polygon)}
      ${element('UV', 'UV', uv)}
      ${element('Color', 'Colors', colors)}
    }
    Model: ${200 + i}, "Model::${name}", "Mesh" {
      Properties70:  {
        P: "Lcl Translation", "Lcl Translation", "", "A",500,0,0
      }
    }`
  })
  const text = `; FBX 7.4.0 project file
    FBXHeaderExtension:  {
      FBXVersion: 7400
    }
    GlobalSettings:  {
      Properties70:  {
        P: "UnitScaleFactor", "double", "Number", "",1
      }
    }
    Objects:  {
      ${objects.join('\n')}
    }
    Connections:  {
      ${meshes.map((_, i) => `C: "OO",${200 + i},0\nC: "OO",${100 + i},${200 + i}`).join('\n')}
    }`
  // The format goes by tabs.
  let depth = 0
  const indented = text.split(/\s*\n\s*/).map((line) => {
    if (line === '}') depth--
    return '\t'.repeat(line.endsWith('{') ? depth++ : depth) + line
  })
  return `${indented.join('\n')}\n`
}

const bytesOf = (content: Files[string]): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content

export const tar = (entries: Files): Promise<Uint8Array> =>
  packTar(
    Object.entries(entries).map(([name, content]) => ({
      header: { name, size: bytesOf(content).length },
      body: bytesOf(content),
    })),
  )

export async function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new Blob([bytes as BlobPart]).stream().pipeThrough(new CompressionStream('gzip'))
  return new Uint8Array(await new Response(stream).arrayBuffer())
}

/** The entries of a `.unitypackage` of these assets and their `.meta` files. */
export const packageEntries = (files: Files, prefix = ''): Files =>
  Object.fromEntries(
    Object.keys(files)
      .filter((path) => !path.endsWith('.meta'))
      .flatMap((path) => [
        [`${prefix}${guidOf(path)}/asset`, files[path]],
        [`${prefix}${guidOf(path)}/asset.meta`, files[`${path}.meta`]],
        [`${prefix}${guidOf(path)}/pathname`, `${path}\n00`],
      ]),
  )

export const unityPackage = async (files: Files, prefix?: string): Promise<Uint8Array> =>
  gzip(await tar(packageEntries(files, prefix)))
