import { presetTable } from '../../src/editor/preset-table.ts'
import { framing, poses } from '../../stories/presets/framing.ts'

/**
 * @typedef {object} Row
 * @property {object} preset A config or an effect.
 * @property {number[]} [framing] As in stories/presets/framing.ts, whose row of the same name is the default.
 * @property {number[]} [at] Seconds at which to draw it.
 * @property {number} [floor] The floor's height: 0, or well below a preset that is tilted, or lies round its origin.
 * @property {number[]} [eye] Where the camera stands, if not where `framing` puts it.
 * @property {import('react').ReactNode} [scenery] Anything else to draw.
 * @property {object} [props] For the `<Effect>`.
 */

/** A one-shot is seen as it starts, at its fullest and as it fades. */
const moments = (period) => (period ? [0.04, 0.13, 0.4].map((share) => share * period) : [2, 2.7, 3.4])

function complete(name, row) {
  const [height, distance, period] = row.framing ?? framing[name] ?? [1, 5]
  const props = row.eye ? undefined : poses[name]
  const floor = row.floor ?? (height < 0.4 || props ? -1.8 : 0)
  const eye = [0, props ? height : Math.max(height, floor + 0.3 * distance), distance]
  return { name, floor, props, eye, target: [0, height, 0], at: moments(period), ...row }
}

/** The rows of these names, or all: the exports of `module` if there is one, else the kit's presets. */
export async function loadRows(names, module) {
  const builtIn = Object.fromEntries(presetTable.map(({ name, preset }) => [name, { preset }]))
  const own = module && (await import(/* @vite-ignore */ module))
  return (names.length ? names : Object.keys(own ?? builtIn)).map((name) => {
    const found = own?.[name] ?? builtIn[name]
    if (!found) throw new Error(`There is no preset named "${name}".`)
    return complete(name, found.preset ? found : { preset: found })
  })
}
