// The list of features. Each is in the main entry, and is an export of r3f-particle-kit/slim by the same name.
// After adding one, run `npm run generate`.
export { attractor } from './forces/attractor/index.js'
export { customForce } from './forces/custom/index.js'
export { jitter } from './forces/jitter/index.js'
export { spring } from './forces/spring/index.js'
export { turbulence } from './forces/turbulence/index.js'
export { vortex } from './forces/vortex/index.js'

export { boxCollider } from './colliders/box/index.js'
export { heightfieldCollider } from './colliders/heightfield/index.js'
export { meshCollision } from './colliders/mesh/index.js'
export { planeCollider } from './colliders/plane/index.js'
export { sphereCollider } from './colliders/sphere/index.js'

export { curveShape } from './shapes/curve/index.js'
export { meshShape } from './shapes/mesh/index.js'
export { morph } from './shapes/morph/index.js'
export { pointsShape } from './shapes/points/index.js'

export { overDuration } from './emission/over-duration/index.js'

export { maxSpeed } from './motion/max-speed/index.js'
export { noise } from './motion/noise/index.js'
export { subEmitters } from './motion/sub-emitters/index.js'
export { wrap } from './motion/wrap/index.js'
export { simd } from './simd/index.js'

export { depthFade } from './look/depth-fade/index.js'
export { flipbook } from './look/flipbook/index.js'
export { geometry } from './look/geometry/index.js'
export { lit } from './look/lit/index.js'
export { orientation } from './look/orientation/index.js'
export { shader } from './look/shader/index.js'
export { sizeAxes } from './look/size-axes/index.js'
export { sort } from './look/sort/index.js'
export { spinOverLife } from './look/spin-over-life/index.js'
export { trail } from './look/trail/index.js'
