export const whole = (value) => Math.round(value).toLocaleString('en')
export const figure = (value) => (value >= 100 ? whole(value) : value.toPrecision(value < 0.1 ? 2 : 3))
export const ms = (time) => (time === undefined ? '–' : `${figure(time)} ms`)
export const ratio = (value) => `${value.toFixed(value < 2 ? 2 : 1)}×`

export function size(bytes) {
  if (bytes < 1e3) return `${whole(bytes)} B`
  return bytes < 1e6 ? `${figure(bytes / 1e3)} kB` : `${figure(bytes / 1e6)} MB`
}

/** The keys of a row are the headings. */
export function markdown(rows) {
  const headings = Object.keys(rows[0])
  const lines = [headings, headings.map(() => '---'), ...rows.map(Object.values)]
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export const table = (title, rows) => console.log(`### ${title}\n\n${markdown(rows)}\n`)

/** A row of the closing table. `from` is what the result was worked out from. */
export const result = (name, measured, from = '') => ({
  Figure: name,
  Result: measured,
  From: from,
  Aim: '',
  Met: '',
})

/** The same, for a figure that has an aim. */
export const goal = (name, needed, measured, met, from) => ({
  ...result(name, measured, from),
  Aim: needed,
  Met: met ? 'yes' : '**no**',
})

/** How many times shorter a time is than another, and how many it should be, if that is an aim. */
export function lead(name, time, other, needed) {
  const measured = `${ratio(other / time)} as fast`
  if (!needed) return result(name, measured, against(time, other))
  return goal(name, `${needed}×`, measured, other / time >= needed, against(time, other))
}

/** A time that should be at most `allowed` times as long as another. */
export const cost = (name, time, other, allowed) =>
  goal(name, `${allowed}× or less`, ratio(time / other), time / other <= allowed, against(time, other))

const against = (time, other) => `${ms(time)} against ${ms(other)}`
