import { ObjectLoader, type BufferGeometry } from 'three'
import { messageOf } from '../result.js'
import type { Emitter } from './emitter.js'

/** A geometry that is given by its parameters is built in full, however few bytes ask for it. */
const MAX_SEGMENTS = 512
const MAX_DETAIL = 16

function parse(json: unknown, uuid: string): BufferGeometry | undefined {
  try {
    return new ObjectLoader().parseGeometries([json], {})[uuid]
  } catch {
    return undefined
  }
}

/** One of the file's geometries. What keeps it from being read is noted under `setting`. */
export function readGeometry(
  { file, draft }: Emitter,
  uuid: string,
  setting: string,
): BufferGeometry | undefined {
  const json = file.find('geometries', uuid)
  try {
    if (!json.present) throw new Error('the file does not hold it')
    const counts = Object.keys(json.value as object).filter((key) => /segments$/i.test(key))
    if (counts.some((key) => json.number(key) > MAX_SEGMENTS) || json.number('detail') > MAX_DETAIL)
      throw new Error('it has too many segments')
    const geometry = parse(json.value, uuid)
    if (!geometry?.attributes.position?.count)
      throw new Error(`three reads no vertices from its "${json.text('type')}"`)
    return geometry
  } catch (error) {
    draft.dropped(setting, `Its geometry is left out, since ${messageOf(error)}.`)
  }
}
