import { diffuseColor, dot, faceDirection, normalView, varyingProperty, vec3 } from 'three/tsl'
import { LightingModel, type LightingModelDirectInput, type NodeBuilder } from 'three/webgpu'
import type { Vec3 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { unit } from '../../../webgpu/draw/placing.js'
import { gatheredLight } from '../../../webgpu/three-internals.js'

const normal = /* @__PURE__ */ varyingProperty('vec3', 'vKitNormal')

/** Lambert's law. Smoke lets light through, so on all but a surface light wraps round to the far side, where a fifth is left. */
class ParticleLighting extends LightingModel {
  constructor(private readonly wraps: boolean) {
    super()
  }

  override direct({ lightDirection, lightColor, reflectedLight }: LightingModelDirectInput): void {
    const cosine = dot(normalView, lightDirection as Vec3)
    const shade = this.wraps ? cosine.mul(0.4).add(0.6) : cosine.clamp()
    ;(reflectedLight.directDiffuse as Vec3).addAssign(
      diffuseColor.xyz.mul(lightColor as Vec3).mul(shade.div(Math.PI)),
    )
  }

  override indirect(builder: NodeBuilder): void {
    const { irradiance, iblIrradiance, reflectedLight } = gatheredLight(builder)
    reflectedLight.indirectDiffuse.addAssign(
      diffuseColor.xyz.mul(irradiance.add(iblIrradiance ?? 0)).div(Math.PI),
    )
  }
}

export const look: NodeLook = {
  vertex: (_particle, placed, { flags }) =>
    void normal.assign(flags.MESH || flags.STRIP ? unit(placed.normal, vec3(0, 0, 1)) : placed.normal),
  material: ({ flags }) => ({
    normalNode: flags.MESH ? normal.normalize().mul(faceDirection) : normal.normalize(),
    lightingModel: () => new ParticleLighting(!flags.MESH && !flags.SURFACE),
  }),
}
