import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { convertFile, EXTENSIONS } from '../import/convert-file.js'
import { extensionOf } from '../import/file-set.js'
import { messageOf } from '../import/result.js'
import { filesUnder, Projects } from './disk.js'
import { OutFolder } from './out-folder.js'
import { describe, summarize, type ReportEntry } from './summary.js'

const HELP = `Usage: r3f-particle-kit import <file or folder>... [options]

Converts Unity particle systems (.prefab, .unity, .unitypackage) and three.quarks
files (.json) to effect files, with their pictures and models beside them.

Options:
  -o, --out <folder>   Where to write them (default: public/effects)
  -r, --report <file>  Write a JSON list of all that was dropped or approximated
  -h, --help           Show this help

A package may unpack to 1 GB and 100,000 entries.
The exit status is 0 if all converted, 1 if any failed, and 2 for a bad command.

Example:
  npx r3f-particle-kit import Assets/Effects --out public/effects --report report.json`

type Terminal = Pick<Console, 'log' | 'error'>

interface Source {
  path: string
  /** The folder that it was found in, or lies in. */
  folder: string
  /** Whether it was named itself, so that it should hold an effect. */
  named: boolean
}

/** Names from a file are text, and never an instruction to the terminal. */
const printable = (line: string): string => line.replace(/\p{Cc}/gu, '?')

/** Whether nothing is lost if a report is written there. */
const isFree = (path: string): boolean =>
  !existsSync(path) ||
  (statSync(path).isFile() && /^\s*(\[\s*(\]|\{\s*"source")|$)/.test(readFileSync(path, 'utf8')))

function findSources(input: string): Source[] {
  if (!existsSync(input) || !statSync(input).isDirectory())
    return [{ path: input, folder: dirname(input), named: true }]
  const paths = [...filesUnder(input)].filter((path) => EXTENSIONS.includes(extensionOf(path)))
  return paths.map((path) => ({ path, folder: input, named: false }))
}

async function convertAll(
  sources: readonly Source[],
  out: OutFolder,
  terminal: Terminal,
): Promise<ReportEntry[]> {
  const projects = new Projects()
  const entries: ReportEntry[] = []
  for (const [index, { path, folder, named }] of sources.entries()) {
    const progress = `[${index + 1}/${sources.length}] `
    const fail = (source: string, message: string): void => {
      entries.push({ source, notes: [{ layer: '', setting: 'file', kind: 'dropped', message }] })
      terminal.error(printable(`${progress}failed: ${message}`))
    }
    const before = entries.length
    for await (const result of convertFile(
      projects.of(resolve(path), resolve(folder)),
      resolve(path),
      path,
      named,
    )) {
      const { source, effect, notes, error } = result
      try {
        if (!effect) fail(source, error!)
        else entries.push({ source, file: out.add(result), notes })
      } catch (cause) {
        fail(source, `${source} could not be written: ${messageOf(cause)}`)
      }
      if (entries.at(-1)!.file)
        terminal.log(progress + describe(entries.at(-1)!, effect!.layers.length).map(printable).join('\n'))
    }
    if (named && entries.length === before) fail(path, `${path} holds no particle system`)
  }
  return entries
}

async function runImport(
  inputs: string[],
  out: string,
  report: string | undefined,
  terminal: Terminal,
): Promise<number> {
  if (report && !isFree(report)) throw new Error(`--report ${report} would overwrite what is not a report`)
  const entries = await convertAll(inputs.flatMap(findSources), new OutFolder(out), terminal)
  if (report) {
    mkdirSync(dirname(report), { recursive: true })
    writeFileSync(report, `${JSON.stringify(entries, null, 2)}\n`)
  }
  if (entries.length === 0) terminal.error(printable(`Found no particle system in ${inputs.join(', ')}`))
  else terminal.log(summarize(entries, out, report).join('\n'))
  return entries.length > 0 && entries.every(({ file }) => file) ? 0 : 1
}

/** Runs `r3f-particle-kit` with these arguments, and gives its exit status. */
export async function runCommand(args: string[], terminal: Terminal): Promise<number> {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        out: { type: 'string', short: 'o', default: 'public/effects' },
        report: { type: 'string', short: 'r' },
        help: { type: 'boolean', short: 'h' },
      },
    })
    const [command, ...inputs] = positionals
    if (values.help) {
      terminal.log(HELP)
      return 0
    }
    if (command !== 'import')
      throw new Error(`${command ? `"${command}" is not a command; the` : 'the'} only command is "import"`)
    if (inputs.length === 0) throw new Error('name a file or a folder to import')
    return await runImport(inputs, values.out, values.report, terminal)
  } catch (error) {
    terminal.error(
      `r3f-particle-kit: ${printable(messageOf(error))}\nRun r3f-particle-kit --help for the options.`,
    )
    return 2
  }
}
