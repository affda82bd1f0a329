import { findNodeAtLocation, parseTree } from 'jsonc-parser'
import { ParticleConfigError } from '../values/error.js'
import { readEffect, type EffectConfig } from './effect.js'
import { outline, type Entries } from '../config/outline.js'
import type { Kit } from '../config/kit.js'
import { decode } from './decode.js'
import { readJson } from './read-json.js'

/** Turns each `null` that stands for `Infinity` back into it, in place. */
function restoreEndless(entries: Entries, values: object): void {
  const options = values as Record<string, unknown>
  for (const key in options) if (key in entries) options[key] = restored(entries[key], options[key])
}

function restored(schema: unknown, value: unknown): unknown {
  const part = outline(schema)
  if (part.form === 'leaf') {
    if (!part.info.endless) return value
    return Array.isArray(value) ? value.map((end) => end ?? Infinity) : (value ?? Infinity)
  }
  if (part.form === 'list') return (value as unknown[]).map((item) => restored(part.item, item))
  if (value)
    restoreEndless(
      part.form === 'record' ? part.entries : part.kinds[(value as { type: string }).type],
      value,
    )
  return value
}

function lineOf(text: string, path: string): number | undefined {
  const steps = (path.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step))
  const node = findNodeAtLocation(parseTree(text)!, steps)
  return node && text.slice(0, node.offset).split(/\r\n?|\n/).length
}

export function readEffectFile(kit: Kit, file: string | ArrayBuffer | Uint8Array): EffectConfig {
  const text = decode(file)
  const data = readJson(text)
  try {
    const effect = readEffect(kit, data)
    for (const layer of effect.layers) restoreEndless(kit.entries, layer)
    return effect
  } catch (error) {
    if (error instanceof ParticleConfigError && error.path) {
      const line = lineOf(text, error.path)
      if (line) error.message += ` (line ${line})`
    }
    throw error
  }
}
