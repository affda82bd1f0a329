import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { markdown } from './report.mjs'

const page = fileURLToPath(new URL('../docs/performance.md', import.meta.url))
const FIGURES = /(?<=<!-- figures -->)[^]*(?=<!-- \/figures -->)/

/** Replaces the manual's table of figures. */
export async function writeFigures(machine, figures) {
  const text = readFileSync(page, 'utf8')
  if (!FIGURES.test(text))
    throw new Error(`${page} has no <!-- figures --> and <!-- /figures --> to write between`)
  const rows = figures.map(({ Figure, Result, From }) => ({ Figure, Result, From }))
  const written = text.replace(FIGURES, () => `\n\nMeasured on: ${machine}.\n\n${markdown(rows)}\n\n`)
  writeFileSync(page, await format(written, { ...(await resolveConfig(page)), filepath: page }))
}
