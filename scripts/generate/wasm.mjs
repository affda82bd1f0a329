import { fileURLToPath } from 'node:url'
import asc from 'assemblyscript/asc'

const root = fileURLToPath(new URL('../..', import.meta.url))
const FLAGS =
  '-O3 --converge --noAssert --runtime stub --enable simd --importMemory --noExportMemory --initialMemory 1'

/** The text of a TypeScript module that holds what an AssemblyScript file compiles to. */
export async function wasmModule(entry) {
  let binary
  const { error, stderr } = await asc.main(
    [entry, '--baseDir', root, '--outFile', 'out.wasm', ...FLAGS.split(' ')],
    {
      writeFile: (name, contents) => void (name.endsWith('.wasm') && (binary = contents)),
    },
  )
  if (error) throw new Error(`${entry}: ${error.message}\n${stderr}`)
  // Hexadecimal gzips smaller than base 64.
  return `export const binary: string =\n  '${Buffer.from(binary).toString('hex')}'\n`
}
