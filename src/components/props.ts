import type { ThreeElements } from '@react-three/fiber'
import { Object3D } from 'three'
import type { ParticleConfig } from '../features/config.js'
import type { Listeners } from '../simulation/events/particle-event.js'
import type { Patch } from '../store/tunable.js'
import type { Follow } from '../values/live.js'

export interface EventProps extends Listeners {
  /** The last particle has died and no more will be born. It fires once for each play. */
  onComplete?: () => void
  /** A bad prop, a failed load or a callback that threw. Default: `console.error`. */
  onError?: (error: Error) => void
}

export interface FollowProp {
  /** Keeps its position at an object, a DOM element or the `"pointer"`; `position` is where it rests. Default: none. */
  follow?: Follow
}

type ObjectProps = Omit<ThreeElements['object3D'], 'ref' | 'args' | 'name' | keyof ParticleConfig>

/** What `<Emitter>`, `<ParticleField>` and `<Effect>` all take: a config, events, and an `Object3D`'s own props. */
export interface CommonProps extends ParticleConfig, EventProps, ObjectProps {
  /** The key for `tune`, and the address by which emitters and sub-emitters find a field. Default: none. */
  name?: string
}

/** What a render hands to its node. */
export interface NodeProps extends EventProps {
  name?: string
  /** The config props, with any `preset`. */
  written: Patch
  /** Props such as `material-transparent`. */
  pierced?: Patch
}

const FIBER_PROP =
  /^(children|ref|attach|dispose|onUpdate|on(Pointer|Click|DoubleClick|ContextMenu|Wheel|LostPointer).*)$|-/
let plainObject: Object3D | undefined

/** Parts a component's props into the node's and the object's. An unknown one counts as config, to be refused by name. */
export function splitProps(
  entries: object,
  { onCollide, onComplete, onDeath, onError, ...props }: CommonProps,
): [NodeProps, object] {
  const written: Record<string, unknown> = {}
  const passed: Record<string, unknown> = {}
  const pierced: Record<string, unknown> = {}
  plainObject ??= new Object3D()
  for (const [key, value] of Object.entries(props)) {
    const objects = !Object.hasOwn(entries, key.split('-')[0]) && (key in plainObject || FIBER_PROP.test(key))
    if (!key.startsWith('material-')) (objects ? passed : written)[key] = value
    else if (value !== undefined) pierced[key] = value
  }
  return [{ name: props.name, written, pierced, onCollide, onComplete, onDeath, onError }, passed]
}
