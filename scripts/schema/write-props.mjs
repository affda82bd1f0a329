import { writeFileSync } from 'node:fs'
import { describeSchema } from './describe.mjs'
import { optionDocsModule } from './option-docs.mjs'
import { propsPage } from './props-page.mjs'

const described = await describeSchema()
const path = 'docs/props.md'
writeFileSync(path, await propsPage(described, path))
writeFileSync('src/panel/controls/docs.generated.ts', optionDocsModule(described))
