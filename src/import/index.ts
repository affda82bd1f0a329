import { bytesOf } from '../values/text.js'
import { convertFile } from './convert-file.js'
import { fileSetOf } from './file-set.js'
import type { ImportedEffect } from './result.js'
import { Project } from './unity/project.js'

export type { ImportedEffect, ImportNote } from './result.js'

type FileContent = Uint8Array | ArrayBuffer | string

function bytesIn(file: FileContent, name: string): Uint8Array {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : bytesOf(file)
  if (!bytes) throw new TypeError(`importEffects: ${name} is not given as bytes or text`)
  return bytes
}

/**
 * Converts a `.prefab`, a `.unity` scene, a `.unitypackage` or a three.quarks `.json`; `name` tells which.
 * Gives one result for each effect, and none for a file without particles. A bad file gives a result with an `error`.
 *
 * `others` are the files that it refers to, by their paths as `name` is its own: a prefab's materials, pictures and
 * models with their `.meta` files, or a three.quarks file's pictures.
 */
export async function importEffects(
  file: FileContent,
  name: string,
  others: Readonly<Record<string, FileContent>> = {},
): Promise<ImportedEffect[]> {
  const files = Object.entries({ ...others, [name]: file })
  const project = new Project(fileSetOf(new Map(files.map(([path, each]) => [path, bytesIn(each, path)]))))
  const results: ImportedEffect[] = []
  for await (const result of convertFile(project, name, name)) results.push(result)
  return results
}
