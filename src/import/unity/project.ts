import { baseName, type FileSet } from '../file-set.js'
import { messageOf } from '../result.js'
import { Fields, type Scope } from './fields.js'
import { mapping, readDocuments, textOf, type UnityDocument } from './yaml.js'

/** How many parsed files are kept. A project's scenes together may not fit in memory. */
const FILES_KEPT = 64

const BUILT_IN = /^0{16}[def]0{15}$/

export const isBuiltIn = (reference: Fields): boolean => BUILT_IN.test(reference.guid)

/** A Unity project or package: its assets by GUID. */
export class Project {
  private readonly index = new Map<string, string>()
  private unindexed?: Iterator<string, void>
  private readonly parsed = new Map<string, UnityDocument[]>()
  private readonly made = new Map<string, unknown>()

  constructor(readonly files: FileSet) {}

  /** Reads `.meta` files only until it finds the GUID, so packages are read only for what the project's own lack. */
  pathOf(guid: string): string | undefined {
    if (!guid || BUILT_IN.test(guid)) return undefined
    this.unindexed ??= this.files.paths()[Symbol.iterator]()
    while (!this.index.has(guid)) {
      const { done, value: path } = this.unindexed.next()
      if (done) break
      const start = path.endsWith('.meta') && this.files.read(path)?.subarray(0, 512)
      const found = start && /^guid: *(\w+)/m.exec(textOf(start))?.[1].toLowerCase()
      if (found && !this.index.has(found)) this.index.set(found, path.slice(0, -'.meta'.length))
    }
    return this.index.get(guid)
  }

  /** Runs `read` on an asset, and puts the asset's name in front of any error. */
  async open<Result>(
    reference: Fields,
    noun: string,
    read: (path: string) => Promise<Result> | Result,
  ): Promise<Result> {
    const path = this.pathOf(reference.guid)
    if (!path) throw new Error(`the ${noun} with GUID ${reference.guid} is missing from the project`)
    try {
      return await read(path)
    } catch (error) {
      throw new Error(`the ${noun} ${baseName(path)} ${messageOf(error)}`, { cause: error })
    }
  }

  text(path: string): string {
    return textOf(this.files.read(path) ?? new Uint8Array())
  }

  /** The settings of an asset's importer. */
  importer(path: string): Fields {
    const meta = new Fields(mapping(this.text(`${path}.meta`), `${baseName(path)}.meta`))
    return meta.get(...meta.keys().filter((key) => key.endsWith('Importer')))
  }

  documents(path: string): UnityDocument[] {
    const documents = this.parsed.get(path) ?? readDocuments(baseName(path), this.files.read(path))
    this.parsed.delete(path)
    this.parsed.set(path, documents)
    if (this.parsed.size > FILES_KEPT) this.parsed.delete(this.parsed.keys().next().value!)
    return documents
  }

  /** The object of a class that a reference names, in its own file or in another. */
  async object(reference: Fields, classId: number, noun: string): Promise<Fields> {
    if (!reference.guid) {
      if (reference.target?.classId === classId) return reference.target.fields
      throw new Error(`the ${noun} with fileID ${reference.fileId} is missing from the file`)
    }
    return this.open(reference, noun, (path) => {
      const all = this.documents(path).filter((each) => each.classId === classId && !each.stripped)
      const found = all.find(({ id }) => id === reference.fileId) ?? all[0]
      if (!found) throw new Error(`holds no ${noun}`)
      return new Fields(found.body(), new Map() as Scope)
    })
  }

  /** Whether the project's colour space is linear; undefined where its settings are not among the files. */
  get linear(): boolean | undefined {
    return this.once('colour space', () => {
      for (const path of this.files.paths()) {
        if (baseName(path) !== 'ProjectSettings.asset') continue
        const space = /m_ActiveColorSpace: *(\d)/.exec(this.text(path))?.[1]
        return space ? space === '1' : undefined
      }
      return undefined
    })
  }

  /** Makes what many effects share, such as a picture, once. */
  once<Result>(key: string, make: () => Result): Result {
    if (!this.made.has(key)) this.made.set(key, make())
    return this.made.get(key) as Result
  }
}
