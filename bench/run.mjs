// npm run bench [-- SECTION…]      runs the named sections, or all, and prints Markdown
// npm run bench -- --profile [WORKLOAD…] [--props JSON]      shows where the kit's time and allocation go
// npm run bench -- --write      runs all, and puts the figures in docs/performance.md
// It exits with 1 if an aim is missed.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { table } from './report.mjs'
import { createRig } from './rig.mjs'
import { allocation } from './sections/allocation.mjs'
import { burst } from './sections/burst.mjs'
import { drawing } from './sections/drawing.mjs'
import { fill } from './sections/fill.mjs'
import { growth } from './sections/growth.mjs'
import { memory } from './sections/memory.mjs'
import { mount } from './sections/mount.mjs'
import { paths } from './sections/paths.mjs'
import { contests, peers } from './sections/peers.mjs'
import { profile } from './sections/profile.mjs'
import { scale } from './sections/scale.mjs'
import { sorted } from './sections/sorted.mjs'
import { start } from './sections/start.mjs'
import { worst } from './sections/worst.mjs'
import { workloads } from './workloads.mjs'
import { writeFigures } from './write-figures.mjs'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    profile: { type: 'boolean' },
    props: { type: 'string', default: '{}' },
    write: { type: 'boolean' },
  },
})

const forEach = (names, section) => Object.fromEntries(names.map((name) => [name, section]))
/** Each takes the rig and its own name, prints its tables and returns its rows of the closing one. */
const sections = values.profile
  ? forEach([...Object.keys(workloads), 'fires'], (rig, name) => profile(rig, name, JSON.parse(values.props)))
  : {
      ...forEach(Object.keys(contests), peers),
      burst,
      sorted,
      start,
      worst,
      paths,
      scale,
      growth,
      memory,
      allocation,
      mount,
      fill,
      drawing,
    }
/** Folders with a run.mjs of their own, which run only when they are named. */
const programOf = (name) => fileURLToPath(new URL(`${name}/run.mjs`, import.meta.url))
const programs = values.profile
  ? []
  : ['clouds', 'clonk', 'webgpu'].filter((name) => existsSync(programOf(name)))

const known = [...Object.keys(sections), ...programs]
const names = positionals.length > 0 ? positionals : Object.keys(sections)
const unknown = names.find((name) => !known.includes(name))
if (unknown) {
  console.error(`"${unknown}" is not one of: ${known.join(', ')}`)
  process.exit(2)
}

if (values.write && (values.profile || positionals.length > 0)) {
  console.error('--write replaces the whole table, so it takes no sections and no --profile')
  process.exit(2)
}

const ours = names.filter((name) => name in sections)
if (ours.length > 0) {
  const rig = await createRig()
  try {
    const page = await rig.open()
    const machine = `${cpus()[0].model}, ${cpus().length} cores; Chromium ${rig.version}; ${await page.call('gpu')}`
    console.log(`${machine}\n`)
    await page.close()
    const figures = []
    for (const name of ours) {
      const started = Date.now()
      const rows = await sections[name](rig, name)
      const results = rows.map(({ Result, From }) => (From ? `${Result} (${From})` : Result)).join('; ')
      console.error(`${name}, ${Math.round((Date.now() - started) / 1000)} s: ${results}`)
      figures.push(...rows)
    }
    if (figures.length > 0) table('Figures', figures)
    if (values.write) await writeFigures(machine, figures)
    if (figures.some(({ Aim, Met }) => Aim && Met !== 'yes')) process.exitCode = 1
  } finally {
    await rig.close()
  }
}

for (const name of names.filter((name) => programs.includes(name))) {
  console.log(`### \`${name}\`\n`)
  if (spawnSync(process.execPath, [programOf(name)], { stdio: 'inherit' }).status !== 0) process.exitCode = 1
  console.log()
}
