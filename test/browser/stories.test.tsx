import { testStories } from './support/test-stories.js'

// The WebGPU stories need other browser flags, so test/webgpu runs them.
testStories(
  import.meta.glob(['../../stories/**/*.stories.tsx', '!../../stories/webgpu/**'], {
    eager: true,
  }),
)
