import type { WebGLRenderer } from 'three'
import type { ParticleMaterial } from './particle-material.js'

/** More looks than a game has at hand. */
const MAX_SPARES = 64

/** By their shader, the longest unused first. */
const spares = /* @__PURE__ */ new WeakMap<WebGLRenderer, Map<string, ParticleMaterial>>()
const keys = /* @__PURE__ */ new WeakMap<ParticleMaterial, string>()

/**
 * In place of `dispose`. three deletes a program with its last material, so each explosion would link its programs
 * again; one material of each look is therefore kept, with no hold on its field.
 */
export function retire(renderer: WebGLRenderer | undefined, material: ParticleMaterial): void {
  if (!renderer || !material.compiled) return material.dispose()
  const kept = spares.get(renderer) ?? new Map<string, ParticleMaterial>()
  const key = material.shaderKey
  spares.set(renderer, kept)
  keys.set(material, key)
  material.letGo()
  const evicted = kept.has(key) || kept.size < MAX_SPARES ? key : kept.keys().next().value!
  if (kept.get(evicted) !== material) kept.get(evicted)?.dispose()
  kept.delete(evicted)
  kept.set(key, material)
}

/** For a material that is in use again. */
export function recall(renderer: WebGLRenderer, material: ParticleMaterial): void {
  const kept = spares.get(renderer)
  const key = keys.get(material)!
  if (kept?.get(key) === material) kept.delete(key)
  keys.delete(material)
}
