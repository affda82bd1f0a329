import type { KindSchema } from '../config/feature.js'

/** A `type` of force, shape or collider. For `follow`, `config.position` is moved in place, so read it at each call. */
export interface Kind<Made, Config = never> extends KindSchema<Config> {
  create(config: Config): Made
}
