// The sweeps of src/colliders.
import { dot, float, If, select, sqrt, vec3 } from 'three/tsl'
import type { ResolvedCollider } from '../../colliders/table.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { ENDLESS, type Float, type Uint, type Vec3 } from '../../tsl/types.js'
import { heightfield } from './heightfield.js'

/** One particle's straight path through a step. */
export interface Path {
  start: Vec3
  move: Vec3
  /** How much of it is free so far; above 1 until something is hit. */
  fraction: Float
  /** Records a hit, if it comes before `fraction`. `depth` is how far inside the solid the path starts. */
  hit(fraction: Float, normal: Vec3, depth: Float): void
  /** This collider's own table of numbers. */
  table(index: Uint): Float
}

export type Sweep<Type> = (uniforms: Uniforms<Extract<ResolvedCollider, { type: Type }>>, path: Path) => void

const plane: Sweep<'plane'> = (uniforms, { start, move, hit }) => {
  const normal = uniforms
    .vec3((collider) => collider.normal)
    .normalize()
    .toConst()
  const height = dot(start.sub(uniforms.vec3((collider) => collider.position)), normal).toConst()
  const fall = dot(move, normal).negate().toConst()
  If(height.lessThan(fall.max(0)), () => {
    hit(select(height.greaterThan(0), height.div(fall), 0), normal, height.negate().max(0))
  })
}

const sphere: Sweep<'sphere'> = (uniforms, { start, move, hit }) => {
  const radius = uniforms.float((collider) => collider.radius)
  const offset = start.sub(uniforms.vec3((collider) => collider.position)).toConst()
  const outside = dot(offset, offset).sub(radius.mul(radius)).toConst()
  const approach = dot(offset, move).negate().toConst()
  const discriminant = approach.mul(approach).sub(dot(move, move).mul(outside)).toConst()
  const inside = outside.lessThan(0).toConst()
  If(inside.or(approach.greaterThan(0).and(discriminant.greaterThan(0))), () => {
    const fraction = select(inside, 0, outside.div(approach.add(sqrt(discriminant)))).toConst()
    const reached = offset.add(move.mul(fraction)).toConst()
    const distance = reached.length().toConst()
    const normal = select(distance.greaterThan(0), reached.div(distance), vec3(0, 1, 0))
    If(fraction.lessThanEqual(1), () => hit(fraction, normal, select(inside, radius.sub(distance), 0)))
  })
}

const box: Sweep<'box'> = (uniforms, path) => {
  const offset = path.start.sub(uniforms.vec3((collider) => collider.position)).toConst()
  const halves = uniforms
    .vec3((collider) => collider.size)
    .mul(0.5)
    .toConst()
  const enter = float(-ENDLESS).toVar()
  const leave = float(ENDLESS).toVar()
  const depth = float(ENDLESS).toVar()
  const entered = vec3(0).toVar()
  const nearest = vec3(0).toVar()
  const axes = { x: vec3(1, 0, 0), y: vec3(0, 1, 0), z: vec3(0, 0, 1) }
  for (const axis of ['x', 'y', 'z'] as const) {
    const [start, move, half] = [offset[axis], path.move[axis], halves[axis]]
    const gap = half.sub(start.abs()).toConst()
    If(gap.lessThan(depth), () => {
      depth.assign(gap)
      nearest.assign(axes[axis].mul(select(start.lessThan(0), -1, 1)))
    })
    If(move.abs().greaterThan(1 / ENDLESS), () => {
      const side = move.sign().negate().toConst()
      const reached = side.mul(half).sub(start).div(move).toConst()
      leave.assign(leave.min(side.mul(half).add(start).negate().div(move)))
      If(reached.greaterThan(enter), () => {
        enter.assign(reached)
        entered.assign(axes[axis].mul(side))
      })
    }).ElseIf(gap.lessThanEqual(0), () => void leave.assign(-ENDLESS))
  }
  If(depth.greaterThan(0), () => path.hit(float(0), nearest, depth)).ElseIf(
    enter.greaterThanEqual(0).and(enter.lessThanEqual(leave.min(1))),
    () => path.hit(enter, entered, float(0)),
  )
}

/** A collider that is missing here sends the field to the CPU. */
const sweeps = { plane, sphere, box, heightfield }

export const sweepsOnGpu = ({ type }: ResolvedCollider): boolean => type in sweeps

export function sweep({ type }: ResolvedCollider, uniforms: Uniforms<ResolvedCollider>, path: Path): void {
  sweeps[type as keyof typeof sweeps](uniforms as never, path)
}
