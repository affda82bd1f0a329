import { goal, table, whole } from '../report.mjs'

const PRESETS = ['fire', 'smoke', 'campfire', 'explosion', 'magic', 'portal']
const PICTURE = { width: 1280, height: 720 }
const AIM = 1.35

const geometricMean = (values) => values.reduce((all, value) => all * value) ** (1 / values.length)

/** The fragments shaded for each that leaves ink, in the presets as they were first released. */
export async function fill(rig) {
  const page = await rig.open({ rasterised: true })
  const counts = []
  for (const name of PRESETS) {
    const whole = await page.call('fragments', { name, trim: false, ...PICTURE })
    const trimmed = await page.call('fragments', { name, trim: true, ...PICTURE })
    if (Math.abs(trimmed.inked / whole.inked - 1) > 1e-3)
      throw new Error(
        `${name} inks ${trimmed.inked} fragments when it is trimmed, and ${whole.inked} when not`,
      )
    counts.push({
      name,
      inked: whole.inked,
      ratios: [whole, trimmed].map(({ shaded }) => shaded / whole.inked),
    })
  }
  await page.close()
  table(
    `Fragments shaded for each that leaves ink, at ${PICTURE.width} × ${PICTURE.height}`,
    counts.map(({ name, inked, ratios }) => ({
      Preset: name,
      Inked: whole(inked),
      'Whole quads': ratios[0].toFixed(2),
      Trimmed: ratios[1].toFixed(2),
    })),
  )
  const [before, after] = [0, 1].map((i) => geometricMean(counts.map(({ ratios }) => ratios[i])))
  const name = '`fill`: fragments shaded for each that leaves ink'
  return [
    goal(
      name,
      `${AIM} or less`,
      after.toFixed(2),
      after <= AIM,
      `${before.toFixed(2)} with \`trim={false}\``,
    ),
  ]
}
