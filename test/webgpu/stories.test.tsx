import { testStories } from '../browser/support/test-stories.js'

testStories(import.meta.glob('../../stories/webgpu/**/*.stories.tsx', { eager: true }))
