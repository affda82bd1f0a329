export const whole = (value) => Math.round(value).toLocaleString('en')
export const figure = (value) => (value >= 100 ? whole(value) : value.toPrecision(value < 0.1 ? 2 : 3))
export const ms = (time) => (time === undefined ? '–' : `${figure(time)} ms`)
export const ratio = (value) => `${value.toFixed(value < 2 ? 2 : 1)}×`

export function size(bytes) {
  if (bytes < 1e3) return `${whole(bytes)} B`
  return bytes < 1e6 ? `${figure(bytes / 1e3)} kB` : `${figure(bytes / 1e6)} MB`
}

/** Prints a Markdown table; the keys of a row are the headings. */
export function table(title, rows) {
  const headings = Object.keys(rows[0])
  const lines = [headings, headings.map(() => '---'), ...rows.map(Object.values)]
  console.log(`### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`)
}

/** A row of the closing table. */
export const goal = (name, needed, measured, met) => ({
  Goal: name,
  Needed: needed,
  Measured: measured,
  Met: met ? 'yes' : '**no**',
})
