import { execSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { describeSchema } from './schema/describe.mjs'
import { jsonSchema } from './schema/json-schema.mjs'

rmSync('dist', { recursive: true, force: true })
execSync('npx tsc', { stdio: 'inherit' })
writeFileSync('dist/effect.schema.json', jsonSchema(await describeSchema()))
