// Written by `npm run generate`.
/** The export that each word of a config needs. It is left empty where it is the word itself. */
export const importNames: Record<string, Record<string, string>> = {
  "option": {
    "alphaFrom": "",
    "bySpeed": "",
    "collisionRadius": "",
    "depthFade": "",
    "nearFade": "depthFade",
    "dissolve": "",
    "flip": "",
    "flipbook": "",
    "geometry": "",
    "lit": "",
    "mask": "",
    "maxSpeed": "",
    "maxSpeedOverLife": "maxSpeed",
    "morph": "",
    "noise": "",
    "orientation": "",
    "angularVelocity": "orientation",
    "overDuration": "",
    "ribbon": "",
    "shader": "",
    "sizeAxes": "",
    "sizeAxesOverLife": "sizeAxes",
    "sort": "",
    "spinOverLife": "",
    "subEmitters": "",
    "trail": "",
    "uv": "",
    "wrap": ""
  },
  "force": {
    "attractor": "",
    "custom": "customForce",
    "jitter": "",
    "speedLimit": "",
    "spring": "",
    "turbulence": "",
    "vortex": ""
  },
  "shape": {
    "curve": "curveShape",
    "mesh": "meshShape",
    "points": "pointsShape"
  },
  "collider": {
    "box": "boxCollider",
    "heightfield": "heightfieldCollider",
    "mesh": "meshCollision",
    "plane": "planeCollider",
    "sphere": "sphereCollider"
  },
  "sprite": {
    "bubble": "",
    "firefly": "",
    "flake": "",
    "flame": "",
    "glow": "",
    "mote": "",
    "paper": "",
    "puff": "",
    "spark": "",
    "spray": "",
    "star": "",
    "swirl": ""
  },
  "preset": {
    "bubbles": "",
    "campfire": "",
    "confetti": "",
    "dust": "",
    "embers": "",
    "explosion": "",
    "fire": "",
    "fireflies": "",
    "fireworks": "",
    "fountain": "",
    "magic": "",
    "portal": "",
    "rain": "",
    "smoke": "",
    "snow": "",
    "sparks": "",
    "stars": ""
  }
}
