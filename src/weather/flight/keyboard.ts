import type { Axes, Input, InputHost } from './axes.js'

/** For each action, the default keys, the axis that it moves and which way. */
const actions = {
  pitchUp: { keys: ['ArrowUp'], axis: 'pitch', sign: 1 },
  pitchDown: { keys: ['ArrowDown'], axis: 'pitch', sign: -1 },
  rollLeft: { keys: ['ArrowLeft', 'KeyQ'], axis: 'roll', sign: 1 },
  rollRight: { keys: ['ArrowRight', 'KeyE'], axis: 'roll', sign: -1 },
  yawLeft: { keys: ['KeyA'], axis: 'yaw', sign: 1 },
  yawRight: { keys: ['KeyD'], axis: 'yaw', sign: -1 },
  faster: { keys: ['KeyW'], axis: 'throttle', sign: 1 },
  slower: { keys: ['KeyS'], axis: 'throttle', sign: -1 },
} as const

export type FlightAction = keyof typeof actions

/** Keys by `KeyboardEvent.code` (`'KeyI'`) or `key` (`'i'`). An empty list unbinds the action. */
export type FlightKeys = Partial<Record<FlightAction, string | readonly string[]>>

export const flightActions = Object.keys(actions) as FlightAction[]

function isTyping(event: Event): boolean {
  // The first of the path, since `target` stops at the host of a shadow root.
  const element = event.composedPath()[0] as Partial<HTMLElement> | undefined
  return Boolean(element?.isContentEditable) || /^(INPUT|TEXTAREA|SELECT)$/.test(element?.tagName ?? '')
}

/** The user's own bindings come first, so giving a default key to another action takes it from the old one. */
function actionOf({ code, key }: KeyboardEvent, keys: FlightKeys): FlightAction | undefined {
  const pressed = (name: string): boolean => name === code || name.toLowerCase() === key?.toLowerCase()
  return (
    flightActions.find((action) => [keys[action] ?? []].flat().some(pressed)) ??
    flightActions.find((action) => keys[action] === undefined && actions[action].keys.some(pressed))
  )
}

export class Keyboard implements Input {
  /** By physical key: what `key` reads may change between down and up, as Shift does. */
  private readonly held = new Map<string, FlightAction>()

  constructor(private readonly host: InputHost & { keys: FlightKeys }) {}

  listen(view: Window, signal: AbortSignal): void {
    view.addEventListener('keydown', (event) => this.press(event), { signal })
    // Captured, so that a handler which stops the event cannot leave a key down.
    const always = { signal, capture: true }
    view.addEventListener('keyup', (event) => this.held.delete(event.code || event.key), always)
    view.addEventListener('focusin', (event) => isTyping(event) && this.release(), always)
  }

  addTo(axes: Axes): void {
    if (this.held.size === 0) return
    for (const action of this.held.values()) axes[actions[action].axis] += actions[action].sign
  }

  release(): void {
    this.held.clear()
  }

  private press(event: KeyboardEvent): void {
    // macOS sends no keyup for a key let go while Command is down.
    if (event.metaKey) return this.release()
    if (!this.host.enabled || event.ctrlKey || event.altKey || isTyping(event)) return
    const action = actionOf(event, this.host.keys)
    if (!action) return
    event.preventDefault()
    this.held.set(event.code || event.key, action)
    this.host.wake()
  }
}
