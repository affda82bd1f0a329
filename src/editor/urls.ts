/** A copy of an effect or a config with another URL in place of each picture's and each model's. */
export function mapUrls<Data>(data: Data, map: (url: string, path: string) => string, at = ''): Data {
  if (Array.isArray(data))
    return (
      typeof data[0] === 'number' ? data : data.map((item, i) => mapUrls(item, map, `${at}[${i}]`))
    ) as Data
  if (!data || Object.getPrototypeOf(data) !== Object.prototype || 'current' in (data as object)) return data
  const entries = Object.entries(data).map(([key, value]) => {
    const path = at ? `${at}.${key}` : key
    if (key === 'uniforms') return [key, value]
    return [
      key,
      typeof value === 'string' && (key === 'texture' || key === 'url')
        ? map(value, path)
        : mapUrls(value, map, path),
    ]
  })
  return Object.fromEntries(entries)
}

/** Each distinct URL, with the path of its first use. */
export function urlsOf(data: unknown): Map<string, string> {
  const found = new Map<string, string>()
  mapUrls(data, (url, path) => (found.has(url) || found.set(url, path), url))
  return found
}

/** A file's `base` makes its URLs whole. Those on this server lose its address again, which may be a developer's own. */
export function withoutOrigin(url: string): string {
  const origin = globalThis.location?.origin
  return origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url
}
