import { addons } from 'storybook/manager-api'

addons.setConfig({
  bottomPanelHeight: 180,
  layoutCustomisations: {
    // The Playground has controls of its own, and needs the height.
    showPanel: ({ storyId }, shown) => (storyId?.startsWith('playground') ? false : shown),
  },
})
