// AssemblyScript. The kernel is two modules, this and fly.ts, since older Chromes compile no more than 4 kB at a
// time on the main thread. This one has the memory. After a change to any file here, run `npm run build:simd`.
export { contact } from './contact'
export { list } from './list'
export { pack } from './pack'
export { solve } from '../../../src/simulation/motion/drag-integral/simd'
