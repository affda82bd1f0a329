import { resolve, sep } from 'node:path'
import type { ImportNote } from '../import/result.js'

/** One item of the report. Where the conversion failed it has no `file`, and its one note gives the cause. */
export interface ReportEntry {
  source: string
  file?: string
  notes: ImportNote[]
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
const isDropped = ({ kind }: ImportNote): boolean => kind === 'dropped'

/** An effect's line of the progress, and one for each thing that was dropped from it. */
export function describe({ source, file, notes }: ReportEntry, layers: number): string[] {
  const approximated = notes.length - notes.filter(isDropped).length
  const dropped = notes.filter(isDropped).map(({ setting, message }) => `    dropped ${setting}: ${message}`)
  const details = [counted(layers, 'layer'), ...(approximated ? [`${approximated} approximated`] : [])]
  return [`${source} -> ${file} (${details.join(', ')})`, ...new Set(dropped)]
}

/** Where a bundler serves a file of `out`: what follows `public` or `static`, or else the folder's own name. */
function urlOf(out: string, file: string): string {
  const folders = resolve(out).split(sep)
  const root = folders.findLastIndex((folder) => folder === 'public' || folder === 'static')
  return `/${[...folders.slice(root < 0 ? -1 : root + 1), file].map(encodeURIComponent).join('/')}`
}

export function summarize(
  entries: readonly ReportEntry[],
  out: string,
  report: string | undefined,
): string[] {
  const done = entries.filter(({ file }) => file)
  const whole = done.filter(({ notes }) => !notes.some(isDropped))
  const noted = done.some(({ notes }) => notes.length > 0)
  return [
    '',
    `Converted ${counted(done.length, 'effect')} to ${out}, ${whole.length} with nothing dropped; ${entries.length - done.length} failed.`,
    ...(noted
      ? [report ? `The notes are in ${report}.` : 'Add --report report.json to get every note.']
      : []),
    ...done.slice(0, 1).flatMap(({ file }) => ['', `  <Effect src="${urlOf(out, file!)}" />`]),
  ]
}
