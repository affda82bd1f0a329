import { extensionOf, fileSetOf, safeStem } from './file-set.js'
import type { Conversion } from './layer/finish.js'
import { convertQuarks } from './quarks/effect.js'
import { messageOf, NoParticles, type ImportedEffect } from './result.js'
import { convertUnity } from './unity/effect.js'
import { unpack } from './unity/package.js'
import { Project } from './unity/project.js'

export const EXTENSIONS = ['prefab', 'unity', 'unitypackage', 'json']

/** Each error within finishes a sentence that starts with the file's name. */
const failure = (source: string, error: unknown): ImportedEffect => ({
  source,
  name: safeStem(source),
  files: {},
  notes: [],
  error: `${source} ${messageOf(error)}`,
})

async function* convertPackage(file: Uint8Array | undefined, source: string): AsyncGenerator<ImportedEffect> {
  const files = await unpack(file)
  const project = new Project(fileSetOf(files))
  for (const path of [...files.keys()].sort())
    if (/\.(prefab|unity)$/i.test(path)) yield* convertFile(project, path, `${source}/${path}`)
}

/**
 * The effects of one file of a project: any number if it is a package. With no particles it has none or, if it was
 * `named` as one that should, a failure.
 */
export async function* convertFile(
  project: Project,
  path: string,
  source: string,
  named = false,
): AsyncGenerator<ImportedEffect> {
  const extension = extensionOf(path)
  let conversion: Conversion
  try {
    if (!EXTENSIONS.includes(extension))
      throw new Error('is not a .prefab, .unity, .unitypackage or .json file')
    if (extension === 'unitypackage') return yield* convertPackage(project.files.read(path), source)
    conversion = await (extension === 'json'
      ? convertQuarks(project.files, path)
      : convertUnity(project, path))
  } catch (error) {
    if (named || !(error instanceof NoParticles)) yield failure(source, error)
    return
  }
  yield { source, name: safeStem(path), ...conversion }
}
