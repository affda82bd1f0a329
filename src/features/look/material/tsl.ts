import { bool, diffuseColor, Discard, Fn, positionLocal, vec3, vec4 } from 'three/tsl'
import type { NodeBuilder, NodeMaterial } from 'three/webgpu'
import type { Bool, Vec3 } from '../../../tsl/types.js'
import type { Graph, NodeLook } from '../../../webgpu/draw/node-look.js'
import { MIN_OPACITY } from '../geometry/glsl.js'
import type { Variant } from './variant.js'

const graphs = /* @__PURE__ */ new WeakMap<Variant, Graph>()

/** The material's own position is the vertex that the kit places, as it would be for a mesh's matrix. */
const placed = (own: unknown, { position }: Graph): Vec3 =>
  Fn(() => {
    if (own) positionLocal.assign(vec3(own as Vec3))
    return position
  })()

/** three copies a classic material's properties to a node material before it builds that, these among them. */
function join({ material, source, opaque }: Variant, graph: Graph): void {
  const { positionNode, castShadowPositionNode, maskShadowNode, maskNode } = source as NodeMaterial
  const mask = (maskShadowNode ?? maskNode) as Bool | null
  Object.assign(material, {
    positionNode: placed(positionNode, graph),
    castShadowPositionNode: castShadowPositionNode ? placed(castShadowPositionNode, graph) : null,
    maskShadowNode: mask ? bool(mask).and(graph.casts) : graph.casts,
    setupDiffuseColor(this: NodeMaterial, builder: NodeBuilder) {
      ;(Object.getPrototypeOf(this) as NodeMaterial).setupDiffuseColor.call(this, builder)
      const tint = graph.color.toConst()
      const alpha = tint.w.mul(graph.opacity).min(1).toConst()
      Discard(alpha.lessThan(graph.cutoff ?? MIN_OPACITY))
      if (opaque) diffuseColor.w.assign(1)
      diffuseColor.mulAssign(vec4(tint.xyz, graph.cutoff ? 1 : alpha))
    },
    needsUpdate: true,
  })
}

export const look: NodeLook = {
  overrideMaterial(mesh, materialOverride, graph) {
    const variant = materialOverride as Variant
    variant.follow = (stale) => {
      if (stale || graphs.get(variant) !== graph) join(variant, graph)
      graphs.set(variant, graph)
    }
    mesh.material = variant.material
  },
}
