// Times one tick of 50,000 Clonk particles, and packing their sprites for the GPU.
// Usage: node bench/clonk/run.mjs [--json]
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'

const COUNT = 50_000
const FRAME_MS = 1000 / 60

// Bundled, so that calls between modules cost what they do in an app.
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    minify: false,
    lib: {
      entry: fileURLToPath(new URL('scene.js', import.meta.url)),
      formats: ['es'],
    },
  },
})
const { createScene } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)

const std = { initFn: 'StdInit', execFn: 'StdExec', drawFn: 'Std' }
const scenes = {
  'falling and fading': { ...std, gravityAcc: 100, alphaFade: 1 },
  'blown, bouncing, turning': {
    ...std,
    face: [0, 0, 16, 16, 0, 0],
    delay: 2,
    repeats: 1000,
    rByV: 1,
    gravityAcc: 100,
    windDrift: 40,
    vertexCount: 1,
    collisionFn: 'BounceY',
  },
  smoke: {
    initFn: 'SmokeInit',
    execFn: 'SmokeExec',
    drawFn: 'Smoke',
    face: [0, 0, 16, 16, 0, 0],
    minLifetime: 230,
    maxLifetime: 255,
  },
}

const ground = Int16Array.from({ length: 1024 }, (_, x) => 400 + 60 * Math.sin(x / 80))
const isSolid = (x, y) => y >= ground[x & 1023]

function timed(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1]

function measure(definition) {
  const { world, pack } = createScene(definition, { seed: 1, isSolid, wind: 40 }, COUNT)
  const rounds = Array.from({ length: 200 }, () => [timed(world.tick), timed(pack)])
  if (world.alive !== COUNT) throw new Error(`${world.alive} of ${COUNT} particles were alive at the end`)
  return {
    tickMs: median(rounds.map(([tick]) => tick)),
    packMs: median(rounds.map(([, packing]) => packing)),
  }
}

// Every scene runs before any is timed, so that the engine is optimised for a mixture, as in a game.
Object.values(scenes).forEach(measure)
const results = Object.entries(scenes).map(([scene, definition]) => ({ scene, ...measure(definition) }))

if (process.argv.includes('--json')) {
  console.log(JSON.stringify({ particles: COUNT, results }))
} else {
  console.log(`Clonk: medians for 50,000 particles (${cpus()[0].model}, Node ${process.versions.node})`)
  for (const { scene, tickMs, packMs } of results) {
    const share = Math.round((100 * tickMs) / FRAME_MS)
    console.log(
      `  ${scene.padEnd(28)}tick ${tickMs.toFixed(2)} ms (${share} % of a 60 Hz frame), packing ${packMs.toFixed(2)} ms`,
    )
  }
}
