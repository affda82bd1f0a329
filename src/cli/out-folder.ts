import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { serializeEffect } from '../effects/index.js'
import { looksLikeQuarks } from '../import/quarks/effect.js'
import type { ImportedEffect } from '../import/result.js'

/** The folder that effects and their files are written to. */
export class OutFolder {
  /** In lower case, since many file systems ignore case. */
  private readonly written = new Set<string>()

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true })
  }

  /** Returns the name of the effect's file. */
  add({ name, effect, files }: ImportedEffect): string {
    const text = serializeEffect(effect!)
    let file = `${name}.effect.json`
    for (let count = 2; this.isTaken(file); count++) file = `${name}-${count}.effect.json`
    for (const [url, bytes] of Object.entries(files)) if (!this.written.has(url)) this.write(url, bytes)
    this.write(file, text)
    this.written.add(file.toLowerCase())
    return file
  }

  /** The effect of an earlier run is replaced, but never a file that could be an input. */
  private isTaken(file: string): boolean {
    const path = join(this.folder, file)
    return (
      this.written.has(file.toLowerCase()) ||
      (existsSync(path) && looksLikeQuarks(readFileSync(path, 'utf8')))
    )
  }

  private write(file: string, content: string | Uint8Array): void {
    const path = join(this.folder, file)
    // What is there may be a link to somewhere else.
    rmSync(path, { force: true })
    writeFileSync(path, content)
    this.written.add(file)
  }
}
