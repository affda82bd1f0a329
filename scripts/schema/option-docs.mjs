/** The module that gives the panel each option's comment, by its path with each kind's name in it. */
export function optionDocsModule({ config, layer }) {
  const docs = {}
  // The panel looks a path up by its longest known end, so an option that repeats another's needs no entry.
  const known = (steps) => steps.map((_, i) => docs[steps.slice(i).join('.')]).find(Boolean)
  const queue = [...config, ...layer].map((option) => [[option.key], option])
  for (const [steps, option] of queue) {
    const doc = option.doc.replaceAll('`', '')
    if (doc && known(steps) !== doc) docs[steps.join('.')] = doc
    const { options = [], kinds = [] } = option.item ?? option
    for (const member of [...options, ...kinds]) queue.push([[...steps, member.key ?? member.type], member])
  }
  return `// Written by \`npm run generate\`.\nexport const optionDocs: Record<string, string> = ${JSON.stringify(docs, null, 2)}\n`
}
