import { fileURLToPath } from 'node:url'
import asc from 'assemblyscript/asc'

/** Enough 64 KiB pages for all of src/simulation/simd/memory-map.ts. */
const PAGES = 10

/** Compiles the kernel and returns the WebAssembly binary. */
export async function compileKernel() {
  let binary
  const flags = `-O3 --converge --noAssert --runtime stub --enable simd --initialMemory ${PAGES} --maximumMemory ${PAGES}`
  const { error, stderr } = await asc.main(
    ['scripts/simd/kernel/index.ts', '--baseDir', fileURLToPath(new URL('../..', import.meta.url))].concat(
      '--outFile',
      'kernel.wasm',
      flags.split(' '),
    ),
    { writeFile: (name, contents) => void (name.endsWith('.wasm') && (binary = contents)) },
  )
  if (error) throw new Error(`${error.message}\n${stderr}`)
  return Buffer.from(binary)
}
