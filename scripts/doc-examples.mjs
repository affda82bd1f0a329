import { readdirSync, readFileSync } from 'node:fs'

/** Every ts and tsx code block of the README and the manual, the README's first. */
export function docExamples() {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]
  return pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```(tsx?)\r?\n(.*?)^```/gms)].map(([, extension, code], i) => ({
      name: `${page.replace(/^docs\/|\.md$/g, '')}-${i + 1}.${extension}`,
      code,
    })),
  )
}
