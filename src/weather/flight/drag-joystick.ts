import type { Axes, Input, InputHost } from './axes.js'

interface Drag {
  startX: number
  startY: number
  /** Deflection, 1 being full: right and up are positive. */
  x: number
  y: number
  /** Whether it rolls and changes speed instead of yawing and pitching. */
  secondary: boolean
}

/** The share of the element's shorter side that a drag must cover for a full deflection. */
const FULL_DEFLECTION_SHARE = 0.3

/** A joystick centred wherever the pointer went down. */
export class DragJoystick implements Input {
  private readonly drags = new Map<number, Drag>()

  constructor(private readonly host: InputHost) {}

  listen(element: HTMLElement | SVGElement, signal: AbortSignal): void {
    const page = element.ownerDocument
    const on = (target: EventTarget, type: string, handle: (event: PointerEvent) => unknown): void =>
      target.addEventListener(type, handle as EventListener, { signal })
    on(element, 'pointerdown', (event) => this.grab(event))
    on(element, 'contextmenu', (event) => this.host.enabled && event.preventDefault())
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
    for (const { x, y, secondary } of this.drags.values()) {
      axes[secondary ? 'roll' : 'yaw'] -= x
      axes[secondary ? 'throttle' : 'pitch'] += y
    }
  }

  release(): void {
    this.drags.clear()
  }

  private grab({ pointerId, clientX, clientY, button }: PointerEvent): void {
    if (!this.host.enabled) return
    this.drags.delete(pointerId)
    const secondary = button === 2 || [...this.drags.values()].some((drag) => !drag.secondary)
    this.drags.set(pointerId, { startX: clientX, startY: clientY, x: 0, y: 0, secondary })
  }

  private move({ pointerId, clientX, clientY }: PointerEvent, element: Element): void {
    const drag = this.drags.get(pointerId)
    if (!drag) return
    const full = Math.max(1, FULL_DEFLECTION_SHARE * Math.min(element.clientWidth, element.clientHeight))
    drag.x = (clientX - drag.startX) / full
    drag.y = (drag.startY - clientY) / full
    this.host.wake()
  }
}
