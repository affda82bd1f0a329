/** The files that an effect may refer to: a folder on disk, a package, or what a user has dropped on a page. */
export interface FileSet {
  /** With `/` between folders. */
  paths(): Iterable<string>
  read(path: string): Uint8Array | undefined
}

export const fileSetOf = (files: ReadonlyMap<string, Uint8Array>): FileSet => ({
  paths: () => files.keys(),
  read: (path) => files.get(path),
})

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1)!

/** In lower case, without the dot. */
export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? ''

/** A file's name without its extension, cut down to what is safe in a URL and in every file system. */
export function safeStem(path: string): string {
  const stem = baseName(path)
    .replace(/\.\w+$/, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N} ._()+-]+/gu, '_')
    .replace(/\.{2,}/g, '.')
  const short = [...stem].slice(0, 60).join('')
  return (
    short.replace(/^[ .-]+|[ .]+$/g, '').replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i, '$1_') || 'effect'
  )
}

export const startsWith = (bytes: Uint8Array, text: string, at = 0): boolean =>
  [...text].every((letter, i) => bytes[at + i] === letter.charCodeAt(0))

/** Why a file is not really there, if it is not. It finishes a sentence that starts with the file's name. */
export function absenceOf(bytes: Uint8Array | undefined): string | undefined {
  if (!bytes) return 'is missing'
  if (bytes.length === 0) return 'is empty'
  if (startsWith(bytes, 'version https://git-lfs'))
    return 'is a Git LFS pointer, not the file itself; run "git lfs pull"'
}

/** The bytes of a file that is really there. */
export function contents(bytes: Uint8Array | undefined): Uint8Array {
  const absence = absenceOf(bytes)
  if (absence) throw new Error(absence)
  return bytes!
}

/** A buffer of just these bytes, as three's loaders want. Node's `Buffer` may be a view of a larger one. */
export const bufferOf = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer
