import { JsxWriter } from '../../src/editor/jsx-writer.js'

/** An element with these props, under its imports. */
export function codeOf(tag: string, props: object): string {
  const writer = new JsxWriter()
  return writer.element(tag, writer.attributes({ ...props })).code
}

/** Parameters that show, as a story's source, the code for whatever its controls are now set to. */
export const liveSource = <Args>(code: (args: Args) => string): object => ({
  docs: {
    codePanel: true,
    source: { language: 'tsx', transform: (_: string, { args }: { args: Args }) => code(args) },
  },
})
