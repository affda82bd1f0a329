import { applyProps } from '@react-three/fiber'
import type { Material, Mesh } from 'three'
import type { Patch } from '../../store/tunable.js'

/** What each material had before a prop replaced it. */
const originals = /* @__PURE__ */ new WeakMap<Material, Record<string, unknown>>()

function readPierced(mesh: Mesh, key: string): unknown {
  const value = key.split('-').reduce<unknown>((part, name) => Object(part)[name], mesh)
  // fiber writes into a colour or a vector, and replaces anything else.
  return 'set' in Object(value) ? (value as { clone?(): unknown }).clone?.() : value
}

/** Lays props such as `material-transparent` over what the config has set, and takes back those that have gone. */
export function applyMaterialProps(mesh: Mesh, props: Patch = {}): void {
  const material = mesh.material as Material
  const before = originals.get(material) ?? {}
  const all = { ...before, ...props }
  if (Object.keys(all).length === 0) return
  const kept = Object.keys(props).map((key) => [key, key in before ? before[key] : readPierced(mesh, key)])
  // With the `material` prop, this one inherits from the user's, whose colours and textures must not be written into.
  const inherited = Object.getPrototypeOf(material) as Record<string, { clone?(): unknown } | undefined>
  for (const [, name] of Object.keys(props).map((key) => key.split('-')))
    if (inherited[name]?.clone && inherited[name] === material[name as keyof Material])
      Object.assign(material, { [name]: inherited[name].clone() })
  originals.set(material, Object.fromEntries(kept))
  applyProps(mesh, all)
}
