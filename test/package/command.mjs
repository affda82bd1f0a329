import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runnerImport } from 'vite'
import { run } from './app.mjs'

const load = async (name) =>
  (await runnerImport(`./test/support/import/${name}.ts`, { configFile: false })).module

/** Converts a Unity package with a TGA and an FBX, by the command that the app has installed. */
export async function expectImport(app) {
  const { asset, file, material, ref, system } = await load('unity-files')
  const { fbx, tga, unityPackage } = await load('asset-files')
  const renderer = { m_Materials: [ref(2100000, 'a.mat')], m_RenderMode: 4, m_Mesh: ref(4300000, 'a.fbx') }
  const colors = [1, 1, 1, 1, 1, 1, 1, 0.5, 1, 1, 1, 0]
  const bytes = await unityPackage({
    ...asset('Shard.prefab', file(system({ renderer }))),
    ...asset('a.mat', material({ shader: 200, textures: { _MainTex: 'a.tga' } })),
    ...asset('a.tga', tga()),
    ...asset('a.fbx', fbx({ name: 'a', corners: [0, 0, 0, 1, 0, 0, 0, 1, 0], colors })),
  })
  mkdirSync(join(app, 'bought'), { recursive: true })
  writeFileSync(join(app, 'bought/Shards.unitypackage'), bytes)

  const printed = run(app, 'npx', '--no', 'r3f-particle-kit', 'import', 'bought')
  assert.match(printed, /1 with nothing dropped; 0 failed[^]*<Effect src="\/effects\/Shard.effect.json" \/>/)
  const written = (name) => readFileSync(join(app, 'public/effects', name), 'latin1')
  const [{ texture, geometry }] = JSON.parse(written('Shard.effect.json')).layers
  assert.match(written(texture), /^\x89PNG/)
  assert.match(written(geometry.url), /^glTF[^]*"VEC4"/)
  rmSync(join(app, 'public/effects'), { recursive: true })
}
