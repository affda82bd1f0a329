import { ParticleConfigError, show } from '../../values/error.js'

/** A URL, or the file itself. */
export type ClonkFile = string | URL | Blob

/** The two files of one definition, wherever they are. */
export interface ClonkFilePair {
  /** Particle.txt. */
  definition: ClonkFile
  /** Graphics.png. */
  graphics: ClonkFile
}

/** The URL of a folder that holds Particle.txt and Graphics.png; the two files named; or one of several loose files. */
export type ClonkSource = string | URL | ClonkFilePair | File

const isUrl = (value: unknown): value is string | URL => typeof value === 'string' || value instanceof URL
const isFile = (value: unknown): value is ClonkFile => isUrl(value) || value instanceof Blob

/** What a message calls a file. */
export function labelOf(file: ClonkFile): string {
  if (file instanceof File) return file.webkitRelativePath || file.name
  return file instanceof Blob ? 'a Blob' : String(file).replace(/^(data:.{24}).+/s, '$1…')
}

/** Whether two pairs name the same files, so that a literal written afresh at each render loads nothing. */
export function samePair(a: ClonkFilePair, b: ClonkFilePair): boolean {
  const same = (x: ClonkFile, y: ClonkFile): boolean => x === y || (isUrl(x) && isUrl(y) && `${x}` === `${y}`)
  return same(a.definition, b.definition) && same(a.graphics, b.graphics)
}

function inFolder(url: string): ClonkFilePair {
  const [, path, query] = /^([^?#]*)(.*)$/s.exec(url)!
  const namesText = /\.txt$/i.test(path)
  const folder = namesText ? path.replace(/[^/]*$/, '') : path.replace(/[^/]$/, '$&/')
  return {
    definition: namesText ? url : `${folder}Particle.txt${query}`,
    graphics: `${folder}Graphics.png${query}`,
  }
}

/** The file with the usual name or, failing that, the only one of its type. */
function pick(files: File[], usualName: string): File | undefined {
  const ofType = files.filter(({ name }) => name.toLowerCase().endsWith(usualName.slice(-4)))
  return (
    ofType.find(({ name }) => name.toLowerCase() === usualName) ??
    (ofType.length === 1 ? ofType[0] : undefined)
  )
}

/** Pairs loose files by folder. In a picked directory tree, the folders without a Particle.txt hold other things. */
function pairFiles(files: File[], report: (error: Error) => void): ClonkFilePair[] {
  const folders = new Map<string, File[]>()
  for (const file of files) {
    const folder = file.webkitRelativePath.replace(/[^/]*$/, '')
    if (folders.has(folder)) folders.get(folder)!.push(file)
    else folders.set(folder, [file])
  }
  const refuse = (folder: string, problem: string): [] => (
    report(new ParticleConfigError(folder, problem)),
    []
  )
  const isDefinition = ({ name }: File): boolean => name.toLowerCase() === 'particle.txt'
  const wanted = [...folders].filter(([folder, held]) => !folder || held.some(isDefinition))
  if (files.length > 0 && wanted.length === 0)
    return refuse('src', 'none of the folders holds a Particle.txt')
  return wanted.flatMap(([folder, held]) => {
    if (held.filter(isDefinition).length > 1)
      return refuse(
        'src',
        'several loose files are named Particle.txt; pair them as { definition, graphics }',
      )
    const definition = pick(held, 'particle.txt')
    const graphics = pick(held, 'graphics.png')
    if (definition && graphics) return [{ definition, graphics }]
    const names = show(held.map(({ name }) => name))
    return refuse(folder || 'src', `${definition ? 'Graphics.png' : 'Particle.txt'} is missing from ${names}`)
  })
}

/** The pairs that a `src` prop stands for, in order, with loose files last. What cannot be paired is reported. */
export function pairSources(src: unknown, report: (error: Error) => void): ClonkFilePair[] {
  const list =
    typeof src === 'object' && src && Symbol.iterator in src ? [...(src as Iterable<unknown>)] : [src]
  const pairs: ClonkFilePair[] = []
  const loose: File[] = []
  for (const source of list.filter(Boolean)) {
    const { definition, graphics } = source as Partial<ClonkFilePair>
    if (isUrl(source)) pairs.push(inFolder(String(source)))
    else if (source instanceof File) loose.push(source)
    else if (isFile(definition) && isFile(graphics)) pairs.push({ definition, graphics })
    else
      report(
        new ParticleConfigError('src', `${show(source)} is not a URL, a File or { definition, graphics }`),
      )
  }
  return [...pairs, ...pairFiles(loose, report)]
}
