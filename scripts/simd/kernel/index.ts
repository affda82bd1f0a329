// AssemblyScript. A particle's motion is two 128-bit vectors: x y z mass, and vx vy vz moment.
// After a change to any file here, run `npm run build:simd`.
export { fly } from './fly'
export { pack } from './pack'
