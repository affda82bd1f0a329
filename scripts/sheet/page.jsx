import { Logs } from '../../stories/presets/logs.tsx'
import { createCamera } from './camera.jsx'
import { loadRows } from './rows.js'

function blank(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  return canvas.getContext('2d', { willReadFrequently: true })
}

function label(context, text, x, y, pixels = 13) {
  context.font = `${pixels}px sans-serif`
  context.fillStyle = '#000a'
  context.fillRect(x, y, context.measureText(text).width + 8, pixels + 5)
  context.fillStyle = '#fff'
  context.fillText(text, x + 4, y + pixels)
}

window.contactSheet = async ({ names, module, at, views, size, seed, unlabelled }) => {
  const rows = await loadRows(names, module)
  const [width, height] = size
  const moments = Math.max(...rows.map((row) => (at ?? row.at).length))
  const context = blank(moments * views.length * width, rows.length * height)
  const camera = await createCamera(size)

  for (const [r, row] of rows.entries()) {
    await camera.play(row, seed)
    for (const [m, moment] of (at ?? row.at).entries()) {
      for (const [v, view] of views.entries()) {
        const x = (v * moments + m) * width
        context.drawImage(camera.draw(moment, view), x, r * height)
        context.strokeRect(x, r * height, width, height)
        const text = `${x ? '' : `${row.name} `}${+moment.toFixed(2)} s${m ? '' : `, ${view}`}`
        if (!unlabelled || !x) label(context, unlabelled ? r + 1 : text, x, r * height)
      }
    }
  }
  return { png: context.canvas.toDataURL(), names: rows.map(({ name }) => name) }
}

/** One tile for each preset, drawn at twice the size for smooth edges, as a JPEG of at most `mostBytes`. */
window.poster = async ({ tiles, columns, size: [width, height], mostBytes }) => {
  const rows = await loadRows(tiles.map(({ name }) => name))
  const context = blank(columns * width, Math.ceil(tiles.length / columns) * height)
  const camera = await createCamera([2 * width, 2 * height])

  for (const [i, { name, at, view, seed, ...staging }] of tiles.entries()) {
    const [x, y] = [(i % columns) * width, Math.floor(i / columns) * height]
    await camera.play({ ...rows[i], ...staging, scenery: name === 'campfire' && <Logs /> }, seed)
    context.drawImage(camera.draw(at, view), x, y, width, height)
    context.strokeRect(x, y, width, height)
    label(context, name, x + 6, y + height - 28, 17)
  }
  for (let quality = 0.92; ; quality -= 0.02) {
    const jpeg = context.canvas.toDataURL('image/jpeg', quality)
    if (0.75 * jpeg.length <= mostBytes) return jpeg
  }
}
