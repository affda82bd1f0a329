import type { Preview } from '@storybook/react-vite'
import type { CSSProperties } from 'react'

const onDocsPage = { '--scene-height': '480px' } as CSSProperties

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    // Storybook opens on the first story in this order.
    options: { storySort: { order: ['Presets', ['Gallery'], 'Playground', 'Components'] } },
    docs: { canvas: { sourceState: 'shown' } },
  },
  decorators: [
    (Story, { viewMode }) => (
      <div style={viewMode === 'docs' ? onDocsPage : undefined}>
        <Story />
      </div>
    ),
  ],
}

export default preview
