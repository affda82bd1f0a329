// The URLs in an effect: its `base`, and the `images` that its layers share.
import type { Kit } from '../config/kit.js'
import { outline, type Entries } from '../config/outline.js'

type Change = (url: string) => string

function inValue(schema: unknown, value: unknown, change: Change): unknown {
  const part = outline(schema)
  if (part.form === 'leaf') {
    const model = part.info.kind === 'geometry' && (value as { url?: string } | null)
    if (model && model.url) return { ...model, url: change(model.url) }
    const isUrl = typeof value === 'string' && (part.info.kind === 'texture' || part.info.url)
    return isUrl ? change(value) : value
  }
  if (part.form === 'list')
    return Array.isArray(value) ? value.map((item) => inValue(part.item, item, change)) : value
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value
  const entries = part.form === 'record' ? part.entries : part.kinds[(value as { type: string }).type]
  return entries ? inRecord(entries, value, change) : value
}

function inRecord<Values extends object>(entries: Entries, values: Values, change: Change): Values {
  const changed = Object.entries(values).map(([key, value]) => [
    key,
    Object.hasOwn(entries, key) ? inValue(entries[key], value, change) : value,
  ])
  return Object.fromEntries(changed)
}

/** A copy of checked layers, with each URL of a picture or a model changed. */
export function changeUrls<Layer extends object>(
  kit: Kit,
  layers: readonly Layer[],
  change: Change,
): Layer[] {
  return layers.map((layer) => inRecord(kit.entries, layer, change))
}

/** `base` names a folder. With nothing to resolve it against, as in Node, a relative one stays as it is. */
export function resolveBase(
  base: string,
  from = globalThis.document?.baseURI ?? globalThis.location?.href,
): string {
  const folder = /^$|\/$/.test(base) ? base || './' : `${base}/`
  return URL.canParse(folder, from) ? new URL(folder, from).href : folder
}

export function resolveUrl(url: string, base: string): string {
  if (URL.canParse(url)) return url
  return URL.canParse(url, base) ? new URL(url, base).href : base + url
}

/** Moves each data URL that is used more than once into `images`, and leaves `#name` in its places. */
export function shareImages<Layer extends object>(
  kit: Kit,
  layers: readonly Layer[],
): { layers: readonly Layer[]; images?: Record<string, string> } {
  const uses = new Map<string, number>()
  changeUrls(kit, layers, (url) => (uses.set(url, (uses.get(url) ?? 0) + 1), url))
  const shared = [...uses.keys()].filter((url) => uses.get(url)! > 1 && url.startsWith('data:'))
  if (shared.length === 0) return { layers }
  const nameOf = (url: string): string => `image${shared.indexOf(url) + 1}`
  return {
    layers: changeUrls(kit, layers, (url) => (shared.includes(url) ? `#${nameOf(url)}` : url)),
    images: Object.fromEntries(shared.map((url) => [nameOf(url), url])),
  }
}
