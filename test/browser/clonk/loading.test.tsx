import { ClonkParticles } from 'r3f-particle-kit/clonk'
import { expect, test, vi } from 'vitest'
import { WebGPURenderer } from 'three/webgpu'
import { mount } from '../support/mount.js'
import { png, source, stage, text } from './stage.js'

const FOLDER = '/test/fixtures/clonk/Gamma.c4d'
const white = await (await fetch(png(['#fff']))).blob()

/** A file as a drop gives it or, with a slash in its path, as a directory picker does. */
function file(path: string, content: BlobPart = white): File {
  const made = new File([content], path.replace(/.*\//, ''))
  return Object.defineProperty(made, 'webkitRelativePath', { value: path.includes('/') ? path : '' })
}

const names = (onLoad: { mock: { lastCall?: unknown[] } }) =>
  (onLoad.mock.lastCall![0] as { definition: { name: string } }[]).map(({ definition }) => definition.name)

test('a folder loads by URL, and the gamma chunk of its image is ignored', async () => {
  const { world, draw } = await stage({ src: FOLDER })
  world.createParticle('Gamma', 32, 32, 0, 0, 50)
  expect(draw().centre).toEqual([64, 128, 192, 255])

  const pen = new OffscreenCanvas(2, 2).getContext('2d')!
  pen.drawImage(await createImageBitmap(await (await fetch(`${FOLDER}/Graphics.png`)).blob()), 0, 0)
  expect(pen.getImageData(0, 0, 1, 1).data[0], 'the browser would have converted it').toBeGreaterThan(120)
})

test('other URLs, loose files and picked directories load too', async () => {
  const { onLoad, change, loads, errors } = await stage({
    src: new URL(`${FOLDER}/Particle.txt`, location.href),
  })
  expect(names(onLoad)).toEqual(['Gamma'])
  const dropped = new DataTransfer()
  for (const one of [file('spark.PNG'), file('Particle (1).txt', text())]) dropped.items.add(one)
  await change({ src: dropped.files })
  await loads(2)
  expect(names(onLoad)).toEqual(['P'])
  const tree = ['A', 'B'].flatMap((name) => [
    file(`Pack/${name}.c4d/PARTICLE.TXT`, text(`Name=${name}`)),
    file(`Pack/${name}.c4d/DescUS.txt`, 'prose'),
    file(`Pack/${name}.c4d/Title.png`, 'not this one'),
    file(`Pack/${name}.c4d/graphics.png`),
  ])
  await change({ src: [...tree, file('Pack/Rock.c4d/DefCore.txt'), file('Pack/Rock.c4d/Graphics.png')] })
  await loads(3)
  expect([names(onLoad), errors()]).toEqual([['A', 'B'], []])
})

test('each source that fails is reported by name, and the others load', async () => {
  const src = [
    { definition: file('Odd.txt', text('ExecFn=Fly')), graphics: white },
    { definition: file('Wide.txt', text('Face=0,0,99,8')), graphics: white },
    { definition: file('Huge.txt', new Uint8Array(2e6)), graphics: white },
    { definition: file('Fine.txt', text()), graphics: file('Torn.png', 'torn') },
    { definition: `${FOLDER}/Lost.txt`, graphics: white },
    file('Graphics.png'),
    42 as never,
    source(),
  ]
  const { onLoad, errors } = await stage({ src })
  expect(names(onLoad)).toEqual(['P'])
  expect(errors().sort()).toEqual(
    [
      /Lost.txt: the server answered 404/,
      /^Huge.txt: .*1 MB/,
      /^Odd.txt: ExecFn \(line 2\): "Fly"/,
      /^Torn.png: .*not an image/,
      /^Wide.txt: Face/,
      /^src: 42 is not/,
      /^src: Particle.txt is missing/,
    ].map((message) => expect.stringMatching(message)),
  )
})

test('warnings are printed with the file and the line', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  await stage({ src: { definition: file('Mine.txt', text('Colour=3')), graphics: white } })
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/Mine.txt, line 2: unknown key/))
})

test('a changed list keeps the particles of what stays, and a later namesake wins', async () => {
  const [kept, dropped, red] = [source(), source('Name=Q'), source('', png(['#f00']))]
  const { world, change, loads, onLoad, draw } = await stage({ src: [kept, dropped] })
  for (const name of 'PQ') world.createParticle(name, 32, 32, 0, 0, 50)
  await change({ src: [{ ...kept }, { ...dropped }] })
  expect(onLoad).toHaveBeenCalledTimes(1)
  await change({ src: [kept, FOLDER] })
  await loads(2)
  expect([world.snapshot().map(({ name }) => name), world.createParticle('Q')]).toEqual([['P'], false])
  await change({ src: [kept, red] })
  await loads(3)
  world.createParticle('P', 32, 32, 0, 0, 50)
  expect([world.alive, draw().centre]).toEqual([1, [255, 0, 0, 255]])
})

test('on a WebGPURenderer it says once that it is WebGL-only, and adds nothing to the scene', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {})
  const scene = () => <ClonkParticles name="clonk" src={source()} />
  const gl = (options: object) => new WebGPURenderer({ ...options, forceWebGL: true }).init()
  const view = await mount(scene(), { gl, strict: true })
  await view.update(scene())
  await new Promise((resolve) => setTimeout(resolve, 100))
  view.run(0.1)
  expect(error.mock.calls.map(String)).toEqual([expect.stringMatching(/<ClonkParticles> is WebGL-only/)])
  expect(view.state.scene.getObjectByName('clonk')!.children).toEqual([])
})
