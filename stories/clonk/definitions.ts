import type { ClonkSource } from 'r3f-particle-kit/clonk'

type Pen = CanvasRenderingContext2D
/** Paints one cell, whose coordinates run from −1 to 1. */
type Painter = (pen: Pen, cell: number) => void

function glow(pen: Pen, x: number, y: number, radius: number, rgb: string, alpha: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius)
  for (const at of [0, 0.25, 0.5, 0.75, 1])
    gradient.addColorStop(at, `rgb(${rgb} / ${alpha * (1 - at * at) ** 2})`)
  pen.fillStyle = gradient
  pen.fillRect(-1, -1, 2, 2)
}

const puff: Painter = (pen, cell) => {
  for (let i = 0; i < 28; i++) {
    const chance = Math.abs(Math.sin(91.7 * i + 17.3 * cell) * 437.5) % 1
    const [turn, reach] = [2.4 * i + cell, 0.125 * Math.sqrt(i) * (0.6 + 0.4 * chance)]
    const shade = 200 - 90 * reach * Math.sin(turn)
    const [x, y] = [reach * Math.cos(turn), reach * Math.sin(turn)]
    glow(pen, x, y, (1 - reach) * (0.55 + 0.45 * chance), `${shade} ${shade} ${shade}`, 0.36)
  }
}

const flame: Painter = (pen, cell) => {
  const age = cell / 12
  pen.scale(0.8 - 0.55 * age, 1 - 0.3 * age)
  glow(pen, 0, 0, 1, `255 ${120 - 90 * age} ${30 - 30 * age}`, 0.42 * (1 - age ** 2))
}

const spark: Painter = (pen) => {
  pen.scale(0.3, 1)
  glow(pen, 0, 0, 1, '255 255 255', 1)
}

const leaf: Painter = (pen, cell) => {
  pen.fillStyle = cell < 3 ? '#fff' : '#bbb'
  pen.ellipse(0, 0, 0.9, 0.1 + 0.4 * Math.abs(Math.cos(cell / 1.9)), cell / 2, 0, 2 * Math.PI)
  pen.fill()
}

/** A Particle.txt from blank-separated keys, and a Graphics.png of 32-pixel cells. */
function define(keys: string, columns: number, rows: number, paint: Painter): ClonkSource {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32 * columns, height: 32 * rows })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  for (let cell = 0; cell < columns * rows; cell++) {
    pen.setTransform(16, 0, 0, 16, 32 * (cell % columns) + 16, 32 * Math.floor(cell / columns) + 16)
    pen.beginPath()
    paint(pen, cell)
  }
  const text = `[Particle] Face=0,0,32,32,-16,-16 MaxCount=1000 ${keys}`.replaceAll(' ', '\n')
  return { definition: new Blob([text]), graphics: canvas.toDataURL() }
}

const std = 'InitFn=StdInit ExecFn=StdExec DrawFn=Std'
const colliding = 'VertexCount=1 CollisionFn'

/** From the back to the front. */
export function paintDefinitions(): ClonkSource[] {
  return [
    define(`Name=Cloud ${std} Parallaxity=40,100`, 4, 1, puff),
    define(
      'Name=Smoke InitFn=SmokeInit ExecFn=SmokeExec DrawFn=Smoke MinLifetime=150 MaxLifetime=200',
      4,
      4,
      puff,
    ),
    define(`Name=Leaf ${std} Delay=4 Repeats=14 GravityAcc=30 WindDrift=70 ${colliding}=Stop`, 6, 1, leaf),
    define(`Name=Flame ${std} Delay=2 Repeats=1 GravityAcc=-65 WindDrift=32 Additive=1`, 12, 1, flame),
    define(`Name=Spark ${std} RByV=1 GravityAcc=70 AlphaFade=3 Additive=1 ${colliding}=BounceY`, 1, 1, spark),
  ]
}
