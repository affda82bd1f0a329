import type { Axes, Input, Pilot } from './axes.js'

interface Drag {
  startX: number
  startY: number
  /** Deflection, 1 being full: right and up are positive. */
  x: number
  y: number
  /** Whether it rolls and changes speed instead of yawing and pitching. */
  second: boolean
}

/** The share of the element's shorter side that a drag must cover for a full deflection. */
const throwShare = 0.3

/** A joystick centred wherever the pointer went down. */
export class Stick implements Input {
  private readonly drags = new Map<number, Drag>()

  constructor(private readonly pilot: Pilot) {}

  listen(element: HTMLElement | SVGElement, signal: AbortSignal): void {
    const page = element.ownerDocument
    const on = (target: EventTarget, type: string, handle: (event: PointerEvent) => unknown): void =>
      target.addEventListener(type, handle as EventListener, { signal })
    on(element, 'pointerdown', (event) => this.grab(event))
    on(element, 'contextmenu', (event) => this.pilot.enabled && event.preventDefault())
    // On the page, so that a drag may leave the canvas.
    on(page, 'pointermove', (event) => this.move(event, element))
    for (const end of ['pointerup', 'pointercancel'])
      on(page, end, (event) => this.drags.delete(event.pointerId))

    const { touchAction } = element.style
    element.style.touchAction = 'none'
    signal.addEventListener('abort', () => (element.style.touchAction = touchAction))
  }

  addTo(axes: Axes): void {
    if (this.drags.size === 0) return
    for (const { x, y, second } of this.drags.values()) {
      axes[second ? 'roll' : 'yaw'] -= x
      axes[second ? 'throttle' : 'pitch'] += y
    }
  }

  release(): void {
    this.drags.clear()
  }

  private grab({ pointerId, clientX, clientY, button }: PointerEvent): void {
    if (!this.pilot.enabled) return
    this.drags.delete(pointerId)
    const second = button === 2 || [...this.drags.values()].some((drag) => !drag.second)
    this.drags.set(pointerId, { startX: clientX, startY: clientY, x: 0, y: 0, second })
  }

  private move({ pointerId, clientX, clientY }: PointerEvent, element: Element): void {
    const drag = this.drags.get(pointerId)
    if (!drag) return
    const full = Math.max(1, throwShare * Math.min(element.clientWidth, element.clientHeight))
    drag.x = (clientX - drag.startX) / full
    drag.y = (drag.startY - clientY) / full
    this.pilot.wake()
  }
}
