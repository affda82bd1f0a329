// npm run build:simd: compiles the kernel into the module that the kit imports.
import { writeFileSync } from 'node:fs'
import { compileKernel } from './compile.mjs'

const binary = await compileKernel()
writeFileSync(
  new URL('../../src/simulation/simd/binary.ts', import.meta.url),
  `// Generated from scripts/simd/kernel by \`npm run build:simd\`. Hexadecimal gzips smaller than base 64.
export const binary: string =
  '${binary.toString('hex')}'
`,
)
console.log(`The kernel is ${binary.length} bytes.`)
