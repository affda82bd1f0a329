import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { FileSet } from '../import/file-set.js'
import { Project } from '../import/unity/project.js'

/** What Unity generates beside `Assets`. */
const GENERATED = ['Library', 'Temp', 'Logs', 'obj']
/** Where a project's assets lie. The last holds the packages that Unity has downloaded. */
const ASSET_FOLDERS = ['Assets', 'Packages', 'ProjectSettings', 'Library/PackageCache']

/** The files under a folder, in an order that is the same everywhere. Links are followed, each folder once. */
export function* filesUnder(folder: string, seen = new Set<string>()): Generator<string> {
  if (!existsSync(folder) || seen.size === seen.add(realpathSync(folder)).size) return
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
  const isProject = entries.some(({ name }) => name === 'Assets')
  for (const entry of entries) {
    const { name } = entry
    if (name.startsWith('.') || name === 'node_modules' || (isProject && GENERATED.includes(name))) continue
    const path = join(folder, name)
    const kind = entry.isSymbolicLink() ? existsSync(path) && statSync(path) : entry
    if (kind && kind.isDirectory()) yield* filesUnder(path, seen)
    else if (kind && kind.isFile()) yield path
  }
}

const upFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))]

/** The folders that hold the assets of a file's project. `given` is the folder that the command was pointed at. */
function projectFolders(file: string, given: string): string[] {
  const above = upFrom(dirname(file))
  const assets = above.findLast((folder) => basename(folder) === 'Assets')
  const root =
    above.find(
      (folder) => existsSync(join(folder, 'ProjectSettings')) && existsSync(join(folder, 'Assets')),
    ) ??
    (assets && dirname(assets))
  if (root) {
    const own = ASSET_FOLDERS.map((name) => join(root, name))
    return own.some((folder) => above.includes(folder)) ? own : [given, ...own]
  }
  // A part of a project. Unity gives each folder within one a `.meta`, and materials seldom lie with the prefabs.
  const within = (folder: string): boolean =>
    existsSync(`${folder}.meta`) || /^(prefabs?|scenes?)$/i.test(basename(folder))
  return [upFrom(given).find((folder) => !within(folder)) ?? given]
}

function diskFiles(folders: readonly string[]): FileSet {
  const listed: string[][] = []
  return {
    *paths() {
      for (const [i, folder] of folders.entries()) yield* (listed[i] ??= [...filesUnder(folder)])
    },
    read: (path) => (existsSync(path) && statSync(path).isFile() ? readFileSync(path) : undefined),
  }
}

/** Finds each file's project. Files come folder by folder, so only the latest is kept. */
export class Projects {
  private latest?: { key: string; project: Project }

  /** Both paths are absolute. */
  of(file: string, given: string): Project {
    const folders = projectFolders(file, given)
    const key = folders.join('\0')
    if (this.latest?.key !== key) this.latest = { key, project: new Project(diskFiles(folders)) }
    return this.latest.project
  }
}
