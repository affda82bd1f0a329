import assert from 'node:assert/strict'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { build } from 'vite'
import { docExamples } from '../../scripts/doc-examples.mjs'
import { createApp, expectFire, install, manifest, run, tested, write } from './app.mjs'
import { expectImport } from './command.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'particle-kit-'))
const app = join(scratch, 'app')
const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`)
const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith('.json'))

before(() => {
  run('.', 'npm', 'pack', '--pack-destination', scratch)
  createApp(app, tarball)
})
after(() => rmSync(scratch, { recursive: true, force: true }))

test("the README's first example draws from the tarball, with no optional peer installed", async () => {
  for (const peer of ['@react-three/drei', 'leva'])
    assert.ok(!existsSync(join(app, 'node_modules', peer)), peer)
  await expectFire(app)
})

test('the import command runs from the tarball', () => expectImport(app))

test('publint and attw find nothing', () => {
  run('.', 'npx', 'publint', '--strict', tarball)
  run('.', 'npx', 'attw', tarball, '--profile', 'esm-only')
})

async function bundledModules(options) {
  const { output } = await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    build: { write: false, ...options },
  })
  const modules = output
    .flatMap((chunk) => Object.entries(chunk.modules ?? {}))
    .filter(([, module]) => module.renderedLength > 0)
  return modules.map(([name]) => name.replace(scratch, ''))
}

test('import { Emitter } pulls in none of the other entries or their libraries', async () => {
  const names = await bundledModules()
  assert.ok(names.some((name) => name.includes('r3f-particle-kit/dist/simulation')))
  assert.deepEqual(
    names.filter((name) =>
      /leva|drei|idb-keyval|webgpu|tsl|clonk|weather|bvh|mesh-collider|jsonc|fast-png|yaml|modern-tar|jpeg|(FBX|TGA)Loader|dist\/(panel|editor|library|import|cli)/.test(
        name,
      ),
    ),
    [],
  )
})

test('a slim build holds only the features that it lists', async () => {
  write(app, {
    'slim.js': `import { createParticles, vortex } from 'r3f-particle-kit/slim'\nconsole.log(createParticles([vortex]))`,
  })
  const names = await bundledModules({ rolldownOptions: { input: join(app, 'slim.js') } })
  const folders = names.flatMap(
    (name) => /dist\/(features\/\w+\/[\w-]+\/|sprites|presets)/.exec(name)?.[1] ?? [],
  )
  const forces = ['constant', 'drag', 'gravity', 'vortex', 'wind'].map((name) => `features/forces/${name}/`)
  const shapes = ['box', 'cone', 'disc', 'hemisphere', 'line', 'point', 'sphere', 'torus']
  assert.deepEqual([...new Set(folders)].sort(), [
    ...forces,
    // For `spawn` in a local field.
    'features/motion/play-frames/',
    ...shapes.map((name) => `features/shapes/${name}/`),
  ])
})

test('every entry imports in Node with no DOM', () => {
  install(
    app,
    ...tested('leva', '@react-three/drei', 'typescript', '@types/react', '@types/react-dom', '@types/three'),
  )
  for (const entry of entries) {
    const script = `console.log(Object.keys(await import('${manifest.name}${entry.slice(1)}')).length)`
    assert.ok(Number(run(app, 'node', '--input-type=module', '--eval', script)) > 0, entry)
  }
})

test('each file that defines a component is marked "use client"', () => {
  const files = [
    'components/webgl',
    'slim/create-particles',
    'store/provider',
    'panel/index',
    'gizmos/index',
    'clonk/index',
    'weather/index',
    'webgpu/index',
  ]
  for (const file of files)
    assert.match(
      readFileSync(join(app, 'node_modules', manifest.name, `dist/${file}.js`), 'utf8'),
      /^['"]use client['"]/,
      file,
    )
})

test('every example in the docs, and an imported effect file, compiles against the installed package', () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    jsx: 'react-jsx',
    module: 'preserve',
    target: 'es2022',
    moduleDetection: 'force',
    resolveJsonModule: true,
  }
  write(join(app, 'examples'), {
    ...Object.fromEntries(docExamples().map(({ name, code }) => [name, code])),
    'version-1.json': readFileSync('test/fixtures/effects/version-1.json', 'utf8'),
    'types.tsx': readFileSync('test/package/types.tsx', 'utf8'),
    'tsconfig.json': { compilerOptions },
  })
  run(app, 'npx', 'tsc', '--project', 'examples')
})

test('the example draws, and the command runs, with the oldest three that the peer range claims', async () => {
  install(app, `three@${manifest.peerDependencies.three.replace('>=', '')}`)
  await expectFire(app)
  await expectImport(app)
})
