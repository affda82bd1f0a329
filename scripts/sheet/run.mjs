// npm run sheet -- [preset…] [--module FILE] [--at 0.1,0.5] [--views night,day,night+bloom,day+bloom]
//                  [--size 240x180] [--seed 1] [--unlabelled] [--out screenshots/sheet.png]
// Draws a contact sheet: a row for each preset, on a floor, and a column for each view at each moment.
// With no names it draws them all. Each export of a `--module` is a config, or a `Row` (see rows.js).
// `--unlabelled` numbers the rows, and prints which is which.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { parseArgs } from 'node:util'
import { withSheetPage } from './browser.mjs'

const option = (fallback) => ({ type: 'string', default: fallback })
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    module: option(),
    at: option(),
    views: option('night,day'),
    size: option('240x180'),
    seed: option('1'),
    unlabelled: { type: 'boolean' },
    out: option('screenshots/sheet.png'),
  },
})

const views = values.views.split(',')
const unknown = views.find((view) => !/^(day|night)(\+bloom)?$/.test(view))
if (unknown) throw new Error(`"${unknown}" is no view. Use day, night, day+bloom or night+bloom.`)

const { png, names } = await withSheetPage(values.module, (page, module) =>
  page.evaluate((options) => window.contactSheet(options), {
    names: positionals,
    module,
    at: values.at?.split(',').map(Number),
    views,
    size: values.size.split('x').map(Number),
    seed: Number(values.seed),
    unlabelled: values.unlabelled,
  }),
)
mkdirSync(dirname(values.out), { recursive: true })
writeFileSync(values.out, Buffer.from(png.split(',')[1], 'base64'))
if (values.unlabelled) names.forEach((name, row) => console.log(`${row + 1} ${name}`))
console.log(values.out)
