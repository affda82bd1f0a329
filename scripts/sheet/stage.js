import * as THREE from 'three'

/** A sky from its top to the horizon, and the strength of its light and of the sun's. */
const times = {
  day: { sky: ['#6fa8e6', '#d9e8f5'], ambient: ['#dfeaff', 1.6], sun: ['#fff1dc', 2.6] },
  night: { sky: ['#04050b', '#121829'], ambient: ['#8fa5e0', 0.5], sun: ['#a9bcf0', 0.35] },
}

function painted(width, height, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  paint(canvas.getContext('2d'))
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace })
}

const skyTexture = ([top, horizon]) =>
  painted(1, 128, (context) => {
    const gradient = (context.fillStyle = context.createLinearGradient(0, 0, 0, 90))
    gradient.addColorStop(0, top)
    gradient.addColorStop(1, horizon)
    context.fillRect(0, 0, 1, 128)
  })

/** Flagstones, each a unit wide. */
function floorTexture() {
  const texture = painted(64, 64, (context) => {
    context.fillStyle = '#77726a'
    context.fillRect(0, 0, 64, 64)
    context.fillStyle = '#868177'
    context.fillRect(1, 1, 62, 62)
  })
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping
  texture.repeat.set(60, 60)
  return texture
}

/** Gives the scene a sky, lights and a floor. Returns what sets the time of day and the floor's height. */
export function createStage(scene) {
  const skies = { day: skyTexture(times.day.sky), night: skyTexture(times.night.sky) }
  const ambient = new THREE.HemisphereLight('#fff', '#554')
  const sun = new THREE.DirectionalLight()
  sun.position.set(3, 5, 4)
  const floor = new THREE.Mesh(
    new THREE.CircleGeometry(30, 48).rotateX(-Math.PI / 2),
    new THREE.MeshLambertMaterial({ map: floorTexture() }),
  )
  scene.add(ambient, sun, floor)

  return (time, floorHeight) => {
    scene.background = skies[time]
    floor.position.y = floorHeight
    for (const [light, [color, intensity]] of [
      [ambient, times[time].ambient],
      [sun, times[time].sun],
    ]) {
      light.color.set(color)
      light.intensity = intensity
    }
  }
}
