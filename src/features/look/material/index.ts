import type { Material } from 'three'
import * as v from 'valibot'
import { isMarked } from '../../../values/leaf.js'
import { live } from '../../../values/live.js'
import { defineFeature } from '../../define.js'
import { createGlsl } from './glsl.js'
import { Variant } from './variant.js'

const isMeshMaterial = (value: unknown): boolean =>
  isMarked(value, 'isMaterial') && !/^(Points|Line|Sprite|RawShader)/.test((value as Material).type)

const look = {
  /** Draws mesh particles with this material of three's, which it follows and leaves unchanged. Default: the kit's own. */
  material: v.optional(
    live<Material | null>(
      "one of three's mesh materials, or null",
      (value) => value === null || isMeshMaterial(value),
    ),
    null,
  ),
}

const hasMesh = (config: object): boolean => 'geometry' in config && !!config.geometry

/** Mesh particles in the user's own material. */
export const material = defineFeature(
  'material',
  { look },
  {
    warnings: (config) => [
      config.material && !hasMesh(config) && 'material is not applied, since there is no geometry',
    ],
    look(config, { keep }) {
      const { material } = config
      if (!material || !hasMesh(config)) return undefined
      const variant = keep('material', material, () => new Variant(material))
      variant.config = config
      return {
        flags: { USER_MATERIAL: true },
        materialOverride: variant,
        glsl: createGlsl(variant),
        particleOnly: true,
      }
    },
  },
)
