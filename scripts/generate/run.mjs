// npm run generate: compiles the AssemblyScript, and writes the tables that follow from the list of features.
import { writeFileSync } from 'node:fs'
import { generatedFiles } from './files.mjs'

for await (const [path, text] of generatedFiles()) writeFileSync(path, text)
