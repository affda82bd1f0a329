import { ParticleConfigError, show } from '../values/error.js'
import { MOST_SELF_SIZED, OUTGROWN, STIFFEST } from './limits.js'
import type { ResolvedConfig } from './schema.js'

function refuse(path: string, value: unknown, problem: string): never {
  throw new ParticleConfigError(path, `${show(value)} ${problem}`)
}

function checkShape(shape: ResolvedConfig['shape'], path: string): void {
  if (shape.type === 'mesh' && !shape.mesh && !shape.geometry)
    refuse(path, shape, 'needs a mesh or a geometry')
  if (shape.type === 'points' && shape.colors && shape.colors.length !== shape.positions.length) {
    refuse(
      `${path}.colors`,
      shape.colors,
      `is not one colour for each of the ${shape.positions.length / 3} positions`,
    )
  }
}

/** The faults that no single value shows. */
export function checkAgreement(
  { shape, forces, colliders, subEmitters, mass }: ResolvedConfig,
  at = '',
): void {
  checkShape(shape, `${at}shape`)
  subEmitters.forEach((sub, i) => sub.shape && checkShape(sub.shape, `${at}subEmitters[${i}].shape`))
  let stiffness = 0
  forces.forEach((force, i) => {
    if (force.type !== 'spring' || (stiffness += force.stiffness) <= STIFFEST * mass[0]) return
    refuse(
      `${at}forces[${i}].stiffness`,
      force.stiffness,
      `is too stiff; springs may total ${STIFFEST * mass[0]} at a mass of ${mass[0]}`,
    )
  })
  colliders.forEach((collider, i) => {
    if (collider.type !== 'heightfield') return
    const { length } = collider.heights
    const side = Math.max(2, Math.round(Math.sqrt(length)))
    const [columns, rows] = collider.resolution ?? [side, side]
    if (columns * rows !== length) {
      refuse(
        `${at}colliders[${i}].heights`,
        collider.heights,
        `has ${length} heights, not a resolution of ${columns} × ${rows}`,
      )
    }
  })
}

/** What a config asks for that will have no effect. */
export function configWarnings(config: ResolvedConfig, hasGpu = false): string[] {
  const warnings: string[] = []
  for (const key of ['sizeOverLife', 'opacityOverLife', 'colorOverLife', 'maxSpeedOverLife'] as const) {
    if (config[key] && config.lifetime[0] === Infinity)
      warnings.push(`${key} is not applied, since lifetime is Infinity`)
  }
  if (config.maxSpeedOverLife && config.maxSpeed === Infinity)
    warnings.push('maxSpeedOverLife needs a maxSpeed to multiply')
  if (config.count > MOST_SELF_SIZED && config.capacity === undefined) warnings.push(OUTGROWN)
  if (config.wrap && config.shape.type !== 'box')
    warnings.push('wrap is not applied, since the shape is not a box')
  if (config.simulate === 'gpu' && !hasGpu)
    warnings.push('simulate="gpu" needs "r3f-particle-kit/webgpu"; this runs on the CPU')
  return warnings
}
