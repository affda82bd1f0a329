import { waitFor } from '@testing-library/react'
import { Effect } from 'r3f-particle-kit'
import { importEffects } from 'r3f-particle-kit/import'
import { test } from 'vitest'
import { fbx, QUARTERS, tga } from '../../support/import/asset-files.js'
import {
  asset,
  builtIn,
  constant,
  file,
  material,
  ref,
  system,
  turn,
  type SystemOptions,
} from '../../support/import/unity-files.js'
import { BLUE, expectNear, GREEN, RED, YELLOW } from '../look/fixtures.js'
import { mount } from '../support/mount.js'

const large = Array.from({ length: 64 }, (_, i) => 4 * (2 * (i >> 5) + ((i >> 2) & 1))).flatMap((at) =>
  QUARTERS.slice(at, at + 4),
)
// Unity negates x, so this faces its camera with u to the right.
const card = {
  name: 'Card',
  corners: [50, -50, 0, -50, -50, 0, -50, 50, 0, 50, 50, 0],
  uv: [0, 0, 1, 0, 1, 1, 0, 1],
}
const project = {
  ...asset('a.mat', material({ shader: 10750, textures: { _MainTex: 'a.tga' } })),
  ...asset('a.tga', tga(large, 8)),
  ...asset('a.fbx', fbx(card)),
}
const UPRIGHT = [RED, GREEN, BLUE, YELLOW]

// The colours at the top left, top right, bottom left and bottom right, as Unity's camera sees them from −z.
test.each<[string, SystemOptions, number[][]]>([
  ['a billboard', {}, UPRIGHT],
  [
    'a billboard that is turned clockwise',
    { main: { startRotation: constant(Math.PI / 2) } },
    [BLUE, RED, YELLOW, GREEN],
  ],
  ["Unity's quad", { renderer: { m_RenderMode: 4, m_Mesh: builtIn(10210) } }, UPRIGHT],
  ['an FBX', { renderer: { m_RenderMode: 4, m_RenderAlignment: 2, m_Mesh: ref(4300000, 'a.fbx') } }, UPRIGHT],
  [
    'a stretched billboard whose head is on the left',
    {
      transform: { m_LocalRotation: turn('y', -90) },
      main: { startSpeed: constant(0.01) },
      renderer: { m_RenderMode: 1, m_LengthScale: 1 },
    },
    UPRIGHT,
  ],
])('the picture lies on %s as it does in Unity', async (_, { main, renderer, transform }, expected) => {
  const prefab = file(
    system({
      transform,
      main: { startSize: constant(2), ...main },
      renderer: { m_Materials: [ref(2100000, 'a.mat')], ...renderer },
    }),
  )
  const [{ effect, files }] = await importEffects(prefab, 'a.prefab', project)
  const text = JSON.stringify(effect).replace(/a-\w{8}\.\w+|quad-\w{8}\.glb/g, (url) =>
    URL.createObjectURL(new Blob([files[url] as BlobPart])),
  )
  const view = await mount(<Effect effect={JSON.parse(text)} />)
  const middle = renderer?.m_RenderMode === 1 ? 48 : 32
  await waitFor(
    () => {
      const picture = view.run(0)
      const corners = [24, 40].flatMap((y) => [middle - 8, middle + 8].flatMap((x) => picture.at(x, y)))
      expectNear(corners, expected.flat(), 2)
    },
    { timeout: 20_000 },
  )
})
