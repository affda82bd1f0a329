import { createCamera } from './camera.jsx'
import { loadRows } from './rows.js'

function label(context, text, x, y) {
  context.font = '13px sans-serif'
  context.fillStyle = '#000a'
  context.fillRect(x, y, context.measureText(text).width + 8, 18)
  context.fillStyle = '#fff'
  context.fillText(text, x + 4, y + 13)
}

window.contactSheet = async ({ names, module, at, views, size, seed, unlabelled }) => {
  const rows = await loadRows(names, module)
  const [width, height] = size
  const moments = Math.max(...rows.map((row) => (at ?? row.at).length))
  const sheet = document.createElement('canvas')
  sheet.width = moments * views.length * width
  sheet.height = rows.length * height
  const context = sheet.getContext('2d', { willReadFrequently: true })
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
  return { png: sheet.toDataURL(), names: rows.map(({ name }) => name) }
}
