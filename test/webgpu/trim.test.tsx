import * as kit from 'r3f-particle-kit/webgpu'
import { paintSprite } from 'r3f-particle-kit'
import { vec4 } from 'three/tsl'
import { expect, test } from 'vitest'
import { testTrimming } from '../browser/support/trim-cases.js'
import { mountGpu } from './support/mount.js'

testTrimming({ kit, mount: mountGpu, isWebGl: false })

test("the user's nodes may paint the whole quad", async () => {
  const texture = paintSprite((u, v) => [1, 1, 1, +(Math.hypot(u, v) < 0.2)])
  const nodes = { fragment: () => vec4(1) }
  const view = await mountGpu(<kit.Emitter count={1} size={3} opacity={0} texture={texture} nodes={nodes} />)
  expect(view.run().find().count).toBe(48 ** 2)
})
