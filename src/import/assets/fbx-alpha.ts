// three's FBX loader leaves out the alpha of vertex colours, by which most effects' meshes fade at their edges.
import { Color, Float32BufferAttribute, type Mesh, type Object3D } from 'three'

/**
 * Runs `parse`, and gives the meshes that it makes colours with alpha. The loader writes each colour back to the file's
 * list with `Color.toArray`. For that time this writes the colour's number as its red, to look it up by afterwards.
 */
export function withVertexAlpha(parse: () => Object3D): Object3D {
  const colors: number[][] = []
  const { toArray } = Color.prototype
  Color.prototype.toArray = function (this: Color, list: number[] = [], at = 0) {
    list[at] = colors.push([this.r, this.g, this.b, list[at + 3] ?? 1]) - 1
    return list
  } as typeof toArray
  let root: Object3D
  try {
    root = parse()
  } finally {
    Color.prototype.toArray = toArray
  }
  root.traverse((node) => {
    const { geometry } = node as Partial<Mesh>
    const numbers = geometry?.attributes.color
    if (numbers?.itemSize !== 3 || colors.length === 0) return
    const all = Array.from({ length: numbers.count }, (_, i) => colors[numbers.getX(i)] ?? [1, 1, 1, 1])
    geometry!.setAttribute('color', new Float32BufferAttribute(all.flat(), 4))
  })
  return root
}
