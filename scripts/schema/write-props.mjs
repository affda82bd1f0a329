import { writeFileSync } from 'node:fs'
import { describeSchema } from './describe.mjs'
import { propsPage } from './props-page.mjs'

const path = 'docs/props.md'
writeFileSync(path, await propsPage(await describeSchema(), path))
