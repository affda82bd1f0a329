// The entry of the module that every field in SIMD needs. After a change to any AssemblyScript, run `npm run generate`.
export { collide } from '../../simulation/motion/collision/simd'
export { beginBirths, finishBirths } from './births'
export { interleave, measure } from './launches'
export { pack } from './pack'
export { aim, placeAlongCone, placeInBall, placeInBox, placeOnDisc } from './shapes'
export { moveSteered, solveDrag, startPasses } from './steer'
export { findMiddles, move, prepare } from './step'
