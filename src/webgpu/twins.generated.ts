// Written by `npm run generate`.
import * as playFrames from '../features/motion/play-frames/tsl.js'
import * as boxShape from '../features/shapes/box/tsl.js'
import * as coneShape from '../features/shapes/cone/tsl.js'
import * as discShape from '../features/shapes/disc/tsl.js'
import * as hemisphereShape from '../features/shapes/hemisphere/tsl.js'
import * as lineShape from '../features/shapes/line/tsl.js'
import * as pointShape from '../features/shapes/point/tsl.js'
import * as sphereShape from '../features/shapes/sphere/tsl.js'
import * as torusShape from '../features/shapes/torus/tsl.js'
import * as attractor from '../features/forces/attractor/tsl.js'
import * as forceOverLife from '../features/forces/over-life/tsl.js'
import * as jitter from '../features/forces/jitter/tsl.js'
import * as quadraticDrag from '../features/forces/quadratic-drag/tsl.js'
import * as speedLimit from '../features/forces/speed-limit/tsl.js'
import * as spring from '../features/forces/spring/tsl.js'
import * as turbulence from '../features/forces/turbulence/tsl.js'
import * as vortex from '../features/forces/vortex/tsl.js'
import * as boxCollider from '../features/colliders/box/tsl.js'
import * as heightfieldCollider from '../features/colliders/heightfield/tsl.js'
import * as planeCollider from '../features/colliders/plane/tsl.js'
import * as sphereCollider from '../features/colliders/sphere/tsl.js'
import * as curveShape from '../features/shapes/curve/tsl.js'
import * as meshShape from '../features/shapes/mesh/tsl.js'
import * as morph from '../features/shapes/morph/tsl.js'
import * as pointsShape from '../features/shapes/points/tsl.js'
import * as carry from '../features/motion/carry/tsl.js'
import * as collisionRadius from '../features/motion/collision-radius/tsl.js'
import * as maxSpeed from '../features/motion/max-speed/tsl.js'
import * as noise from '../features/motion/noise/tsl.js'
import * as wrap from '../features/motion/wrap/tsl.js'
import * as alphaFrom from '../features/look/alpha-from/tsl.js'
import * as bySpeed from '../features/look/by-speed/tsl.js'
import * as data from '../features/look/data/tsl.js'
import * as depthFade from '../features/look/depth-fade/tsl.js'
import * as dissolve from '../features/look/dissolve/tsl.js'
import * as distortion from '../features/look/distortion/tsl.js'
import * as flip from '../features/look/flip/tsl.js'
import * as flipbook from '../features/look/flipbook/tsl.js'
import * as geometry from '../features/look/geometry/tsl.js'
import * as lit from '../features/look/lit/tsl.js'
import * as mask from '../features/look/mask/tsl.js'
import * as material from '../features/look/material/tsl.js'
import * as meshFaces from '../features/look/mesh-faces/tsl.js'
import * as orientation from '../features/look/orientation/tsl.js'
import * as rest from '../features/look/rest/tsl.js'
import * as ribbon from '../features/look/ribbon/tsl.js'
import * as rimFade from '../features/look/rim-fade/tsl.js'
import * as shader from '../features/look/shader/tsl.js'
import * as sizeAxes from '../features/look/size-axes/tsl.js'
import * as spinOverLife from '../features/look/spin-over-life/tsl.js'
import * as stretchBySize from '../features/look/stretch-by-size/tsl.js'
import * as trail from '../features/look/trail/tsl.js'
import * as trim from '../features/look/trim/tsl.js'
import * as uv from '../features/look/uv/tsl.js'
import * as warp from '../features/look/warp/tsl.js'

export const twins = {
  playFrames,
  boxShape,
  coneShape,
  discShape,
  hemisphereShape,
  lineShape,
  pointShape,
  sphereShape,
  torusShape,
  attractor,
  forceOverLife,
  jitter,
  quadraticDrag,
  speedLimit,
  spring,
  turbulence,
  vortex,
  boxCollider,
  heightfieldCollider,
  planeCollider,
  sphereCollider,
  curveShape,
  meshShape,
  morph,
  pointsShape,
  carry,
  collisionRadius,
  maxSpeed,
  noise,
  wrap,
  alphaFrom,
  bySpeed,
  data,
  depthFade,
  dissolve,
  distortion,
  flip,
  flipbook,
  geometry,
  lit,
  mask,
  material,
  meshFaces,
  orientation,
  rest,
  ribbon,
  rimFade,
  shader,
  sizeAxes,
  spinOverLife,
  stretchBySize,
  trail,
  trim,
  uv,
  warp,
}
