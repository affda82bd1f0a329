import { Controls, MathUtils, Vector3 } from 'three'
import type { Axes } from './axes.js'
import { fly } from './fly.js'
import { Keyboard, type FlightKeys } from './keyboard.js'
import type { FlightSettings } from './settings.js'
import { DragJoystick } from './drag-joystick.js'

const unit = (value: number): number => MathUtils.clamp(value, -1, 1)

/**
 * Flies an object like an aeroplane. It extends three's `Controls` and not its `FlyControls`, whose keys are
 * fixed, stay down when focus goes, and turn by an angle that depends on the frame rate.
 */
export class Flight extends Controls<{ change: object }> {
  /** Units a second, now. The throttle changes it, and so may you. */
  speed = 0
  override keys: FlightKeys = {}
  /** Flight ignores it, but drei's `<Bounds fit>` writes to that of any default controls. */
  readonly target = new Vector3()
  wake = (): void => {}

  private settings?: FlightSettings
  private readonly keyboard = new Keyboard(this)
  private readonly joystick = new DragJoystick(this)
  private readonly axes: Axes = { pitch: 0, yaw: 0, roll: 0, throttle: 0 }
  private readonly rotation = new Vector3()
  private connection?: AbortController

  /** `speed` and `enabled` may have been set from outside since, so only a new value replaces them. */
  configure(settings: FlightSettings): void {
    if (settings.speed !== this.settings?.speed) this.speed = settings.speed
    if (settings.enabled !== this.settings?.enabled) this.enabled = settings.enabled
    this.keys = settings.keys
    this.settings = settings
  }

  /** Listens to the keys of the element's window and, unless `pointer` is false, to drags on the element. */
  override connect(element: HTMLElement | SVGElement, pointer = true): void {
    this.disconnect()
    this.domElement = element
    const { signal } = (this.connection = new AbortController())
    const page = element.ownerDocument
    const view = page.defaultView ?? window
    this.keyboard.listen(view, signal)
    if (pointer) this.joystick.listen(element, signal)
    view.addEventListener('blur', () => this.release(), { signal })
    page.addEventListener('visibilitychange', () => this.release(), { signal })
  }

  override disconnect(): void {
    this.connection?.abort()
    this.release()
  }

  override dispose(): void {
    this.disconnect()
  }

  /** Lets go of every key and drag. */
  release(): void {
    this.keyboard.release()
    this.joystick.release()
  }

  /** Flies for `delta` seconds. Returns whether it has moved. drei's `<Bounds>` gives no delta. */
  override update(delta = 0): boolean {
    const { axes, rotation, settings } = this
    if (!this.enabled || !settings) {
      this.release()
      return false
    }
    axes.pitch = axes.yaw = axes.roll = axes.throttle = 0
    this.keyboard.addTo(axes)
    this.joystick.addTo(axes)
    rotation.set(
      unit(axes.pitch) * settings.pitchRate,
      unit(axes.yaw) * settings.yawRate,
      unit(axes.roll) * settings.rollRate,
    )
    const turning = rotation.lengthSq() > 0
    fly(this.object, rotation.multiplyScalar(delta), this.accelerate(settings, unit(axes.throttle), delta))
    const moved = turning || this.speed !== 0
    if (moved) this.dispatchEvent({ type: 'change' })
    return moved
  }

  /** Changes the speed and returns the distance flown, counting the part of the frame spent at a limit. */
  private accelerate(settings: FlightSettings, throttle: number, delta: number): number {
    const before = this.speed
    const rate = throttle * settings.acceleration
    if (rate === 0) return before * delta
    const limit = rate > 0 ? settings.maxSpeed : settings.minSpeed
    const ramp = MathUtils.clamp((limit - before) / rate, 0, delta)
    this.speed = ramp > 0 && ramp < delta ? limit : before + rate * ramp
    return ((before + this.speed) / 2) * ramp + this.speed * (delta - ramp)
  }
}
