// The rules of the arena. They know no component: each effect is played by its name, through the store.
import { particleStore } from 'r3f-particle-kit'
import { Group, Vector3 } from 'three'

export const WEAPONS = ['gun', 'rocket', 'sword'] as const
export type Weapon = (typeof WEAPONS)[number]

export interface Drone {
  body: Group
  color: string
  size: number
  health: number
}

/** Where a shot lands. */
export interface Hit {
  point: Vector3
  normal: Vector3
  drone?: Drone
}

/** Something that takes time. It is called in each frame, with the share that has passed. */
interface Action {
  start: number
  seconds: number
  run(progress: number): void
}

const { spawn, emit } = particleStore.getState()
const UP = new Vector3(0, 1, 0)
const BULLET_SPEED = 45
const ROCKET_SPEED = 9
const HEALTH = 2
export const SWORD_REACH = 2.6

export class Game {
  readonly turret = new Group()
  readonly muzzle = new Group()
  readonly sword = new Group()
  readonly blade = new Group()
  /** Each points its +y backward, as its exhaust does. */
  readonly rockets = [new Group(), new Group(), new Group(), new Group()]
  readonly drones: Drone[] = ['#ff8a2a', '#35d6ff', '#c25cff', '#ff8a2a', '#6dff5a'].map((color, i) => ({
    body: new Group(),
    color,
    size: 0.7 + 0.25 * (i % 3),
    health: HEALTH,
  }))
  time = 0
  private actions: Action[] = []

  constructor() {
    for (const object of [this.sword, ...this.rockets]) object.visible = false
  }

  update(time: number): void {
    this.time = time
    this.drones.forEach(({ body }, i) => {
      const turn = 0.3 * time + (2 * Math.PI * i) / this.drones.length
      body.position.set(4.6 * Math.cos(turn), 1.1 + 0.2 * Math.sin(2 * time + i), 2 * Math.sin(turn) - 1.4)
      body.rotation.y = time + i
    })
    for (const action of this.actions.splice(0)) {
      const progress = Math.min(1, (time - action.start) / action.seconds)
      action.run(progress)
      if (progress < 1) this.actions.push(action)
    }
  }

  aim(point: Vector3): void {
    this.turret.lookAt(point)
  }

  fire(weapon: Weapon, hit: Hit): void {
    if (weapon === 'sword') return this.slash()
    this.aim(hit.point)
    const position = this.muzzle.getWorldPosition(new Vector3())
    const direction = hit.point.clone().sub(position)
    spawn('muzzle', { position, direction, scale: weapon === 'gun' ? 1.6 : 2.4 })
    if (weapon === 'rocket') return this.launch(position, hit)
    const lifetime = direction.length() / BULLET_SPEED
    emit('tracers', 1, { position, direction, speed: BULLET_SPEED, lifetime })
    this.after(lifetime, () => {
      spawn(hit.drone ? 'ricochet' : 'impact', { position: hit.point, direction: hit.normal, scale: 2 })
      if (hit.drone) this.damage(hit.drone, 1)
    })
  }

  private launch(from: Vector3, hit: Hit): void {
    const rocket = this.rockets.find(({ visible }) => !visible)
    if (!rocket) return
    const distance = from.distanceTo(hit.point)
    const ahead = new Vector3()
    const along = (progress: number, place: Vector3): Vector3 =>
      place
        .lerpVectors(from, hit.point, progress)
        .addScaledVector(UP, 0.7 * distance * progress * (1 - progress))
    const move = (progress: number): void => {
      along(progress, rocket.position)
      along(progress + 0.01, ahead)
      rocket.quaternion.setFromUnitVectors(UP, ahead.sub(rocket.position).negate().normalize())
      rocket.visible = progress < 1
    }
    move(0)
    const exhaust = spawn('exhaust', { follow: rocket, scale: 0.6 })
    this.during(distance / ROCKET_SPEED, (progress) => {
      move(progress)
      if (progress < 1) return
      exhaust.stop()
      spawn('boom', { position: hit.point, direction: hit.normal, scale: 1.1 })
      if (!hit.drone) this.scorch(hit)
      this.damageRound(hit.point, 2)
    })
  }

  private slash(): void {
    const { sword } = this
    if (sword.visible) return
    const swing = (progress: number): void => {
      sword.rotation.y = -0.6 + 4.6 * progress * (2 - progress)
      sword.visible = progress < 1
    }
    swing(0)
    const slash = spawn('slash', { follow: this.blade })
    this.after(0.15, () => this.damageRound(sword.getWorldPosition(new Vector3()), SWORD_REACH + 0.6))
    this.during(0.5, (progress) => {
      swing(progress)
      if (progress === 1) slash.stop()
    })
  }

  private scorch({ point, normal }: Hit): void {
    emit('scorches', 1, { position: point.clone().addScaledVector(normal, 0.01), direction: normal })
  }

  private damageRound(centre: Vector3, reach: number): void {
    for (const drone of this.drones)
      if (drone.body.position.distanceTo(centre) < reach) this.damage(drone, HEALTH)
  }

  private damage(drone: Drone, amount: number): void {
    const { body, color, size } = drone
    if (drone.health <= 0 || (drone.health -= amount) > 0) return
    body.visible = false
    spawn('boom', { position: body.position, scale: 0.6 * size, color })
    emit('coins', Math.round(10 * size), { position: body.position })
    this.after(3, () => {
      drone.health = HEALTH
      body.visible = true
      this.during(0.3, (progress) => body.scale.setScalar(progress))
    })
  }

  private during(seconds: number, run: Action['run']): void {
    this.actions.push({ start: this.time, seconds, run })
  }

  private after(seconds: number, run: () => void): void {
    this.during(seconds, (progress) => progress === 1 && run())
  }
}
