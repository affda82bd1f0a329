import { AdditiveBlending, Vector3 } from 'three'
import { AppearanceMode, RenderMode, VFXEmitter, VFXParticles } from 'wawa-vfx-vanilla'
import { battle, places, spray } from '../workloads.mjs'

/** `nbParticles` is the least that its ring can be without overwriting a living particle. */
const createPool = (name, nbParticles, settings) =>
  new VFXParticles(name, {
    nbParticles,
    renderMode: RenderMode.Billboard,
    appearance: AppearanceMode.Circular,
    fadeAlpha: [0, 0],
    blendingMode: AdditiveBlending,
    frustumCulled: false,
    ...settings,
  })

function countAlive(pool, time) {
  const lives = pool.getMesh().geometry.getAttribute('instanceLifetime')
  let count = 0
  for (let i = 0; i < lives.count; i++) if (lives.getX(i) + lives.getY(i) > time) count++
  return count
}

/** A pool and an emitter for each layer. */
function startBattle({ renderer, scene, camera }) {
  const pools = battle.layers.map(({ name, count, lifetime, lift }) =>
    createPool(name, Math.ceil(count * battle.perSecond * lifetime[1]), { gravity: [0, lift, 0] }),
  )
  const sources = battle.layers.map(
    ({ name, count, lifetime, speed, size }) =>
      new VFXEmitter(name, {
        spawnMode: 'burst',
        nbParticles: count,
        particlesLifetime: lifetime,
        speed,
        size,
        startPositionMin: [0, 0, 0],
        startPositionMax: [0, 0, 0],
        directionMin: [-1, -1, -1],
        directionMax: [1, 1, 1],
        colorStart: ['white'],
      }),
  )
  scene.add(...pools.map((pool) => pool.getMesh()), ...sources)

  let time = 0
  const explode = battle.every(new Vector3(), (position) => {
    for (const source of sources) {
      source.currentTime = time
      source.emitAtPos(position)
    }
  })
  return {
    frame(dt) {
      explode(dt)
      time += dt
      for (const pool of pools) pool.update(time)
      renderer.render(scene, camera)
    },
    alive: () => pools.reduce((sum, pool) => sum + countAlive(pool, time), 0),
  }
}

/** It has no cone, so a box of directions as wide stands in; all its emitters share one pool and one draw call. */
export function start(view, workload) {
  if (workload.battle) return startBattle(view)
  const { renderer, scene, camera } = view
  const { live, emitters, burst } = workload
  const rate = live / 2
  const particles = createPool('spray', burst ?? rate * spray.lifetime[1], {
    gravity: [0, -spray.gravity, 0],
    fadeSize: [0, 0],
  })
  const side = Math.tan(spray.angle)
  const sources = places(emitters).map((place) => {
    const source = new VFXEmitter('spray', {
      ...(burst
        ? { spawnMode: 'burst', nbParticles: burst }
        : { loop: true, duration: 1, nbParticles: rate / emitters }),
      particlesLifetime: spray.lifetime,
      speed: spray.speed,
      size: spray.size,
      startPositionMin: [-spray.radius, 0, -spray.radius],
      startPositionMax: [spray.radius, 0, spray.radius],
      directionMin: [-side, 1, -side],
      directionMax: [side, 1, side],
      colorStart: ['yellow'],
      colorEnd: ['red'],
    })
    source.position.fromArray(place)
    return source
  })
  scene.add(particles.getMesh(), ...sources)

  let time = 0
  return {
    frame(dt) {
      time += dt
      for (let i = 0; i < sources.length && !burst; i++) sources[i].update(time, dt)
      particles.update(time)
      renderer.render(scene, camera)
    },
    alive: () => countAlive(particles, time),
    // Its ring is written over, so there is nothing to clear.
    clear() {},
    emit() {
      sources[0].currentTime = time
      sources[0].emitAtPos()
      // A cursor that has gone right round would look as if it had not moved, and nothing would be uploaded.
      particles.lastCursor = 0
      particles.cursor = burst
    },
  }
}
