import { readPixels, writePicture, type Picture } from '../assets/picture.js'
import type { Pixels } from '../assets/pixels.js'
import type { Fields } from './fields.js'
import { isBuiltIn, type Project } from './project.js'

const MULTIPLE = 2
/** Before Unity hashed them, sprites had this fileID and the even ones after it. */
const FIRST_SPRITE = 21300000
const LONGEST_SIDE = 8192

interface Cutting extends Record<'x' | 'y' | 'width' | 'height', number> {
  path: string
  pixels: Pixels
}

function spriteRect(importer: Fields, fileId: string): Fields | undefined {
  if (importer.number('spriteMode') !== MULTIPLE) return undefined
  const sprites = importer.get('spriteSheet').get('sprites').list()
  const name = importer.get('fileIDToRecycleName').get(fileId).text()
  const found = sprites.find(
    (each) => each.get('internalID').text() === fileId || (name && each.get('name').text() === name),
  )
  return (found ?? sprites[(Number(fileId) - FIRST_SPRITE) / 2])?.get('rect')
}

function cut(project: Project, sprite: Fields, decoded: Map<string, Pixels>): Promise<Cutting> {
  if (isBuiltIn(sprite)) throw new Error(`the built-in sprite ${sprite.fileId} is not in the project`)
  return project.open(sprite, 'sprite', (path) => {
    const pixels = decoded.get(path) ?? readPixels(path, project.files.read(path))
    decoded.set(path, pixels)
    const rect = spriteRect(project.importer(path), sprite.fileId)
    const within = (key: string, limit: number, fallback: number): number =>
      Math.max(0, Math.min(limit, Math.round(rect?.number(key, fallback) ?? fallback)))
    const [x, bottom] = [within('x', pixels.width - 1, 0), within('y', pixels.height - 1, 0)]
    const width = within('width', pixels.width - x, pixels.width) || 1
    const height = within('height', pixels.height - bottom, pixels.height) || 1
    return { path, pixels, x, y: pixels.height - bottom - height, width, height }
  })
}

export interface SpriteSheet extends Picture {
  columns: number
  rows: number
}

/** Sprites from any textures, each in the middle of a cell of one sheet. An error is a whole clause. */
export async function packSprites(project: Project, sprites: readonly Fields[]): Promise<SpriteSheet> {
  const decoded = new Map<string, Pixels>()
  const cuttings: Cutting[] = []
  for (const sprite of sprites) cuttings.push(await cut(project, sprite, decoded))
  const cellWidth = Math.max(...cuttings.map(({ width }) => width))
  const cellHeight = Math.max(...cuttings.map(({ height }) => height))
  const columns = Math.ceil(Math.sqrt(cuttings.length))
  const rows = Math.ceil(cuttings.length / columns)
  const [width, height] = [columns * cellWidth, rows * cellHeight]
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new Error(`its sprites would fill a sheet of ${width} by ${height} pixels`)
  const data = new Uint8Array(4 * width * height)
  cuttings.forEach(({ pixels, x, y, ...own }, i) => {
    const left = (i % columns) * cellWidth + ((cellWidth - own.width) >> 1)
    const top = Math.floor(i / columns) * cellHeight + ((cellHeight - own.height) >> 1)
    for (let row = 0; row < own.height; row++) {
      const from = 4 * ((y + row) * pixels.width + x)
      data.set(pixels.data.subarray(from, from + 4 * own.width), 4 * ((top + row) * width + left))
    }
  })
  return { ...writePicture(cuttings[0].path, { width, height, data }), columns, rows }
}
