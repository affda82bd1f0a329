import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The program that an environment variable names, else one of the commands on PATH, else one of the other paths. */
export function findProgram(variable, commands, otherPaths) {
  const setting = process.env[variable]
  if (setting && !existsSync(setting)) throw new Error(`${variable} is "${setting}", which does not exist`)
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)))
  return setting || [...onPath, ...otherPaths].find((path) => existsSync(path))
}
