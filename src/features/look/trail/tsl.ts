// glsl.ts gives the reasons.
import { float, If, instanceIndex, int, mix, positionGeometry, uint, vec2, vec4 } from 'three/tsl'
import { half } from '../../../tsl/slots.js'
import type { Float, Int, Vec3, Vec4 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { disc, transformDirection, transformPoint } from '../../../webgpu/draw/placing.js'
import { placeOnStrip, stripEnd, stripToView, taper } from '../strip/tsl.js'
import { BIRTH_MARGIN } from './history.js'
import { HEAD, ORIGIN, SAMPLES } from './paths.js'
import { TIMES } from './upload.js'

type Past = [place: Vec4, ago: Float]

export const look: NodeLook = {
  instance(inputs) {
    const trails = inputs.buffer('kitTrails')
    const place = trails(half(instanceIndex, 0)).toConst()
    return {
      slot: uint(place.w).toConst(),
      position: place.xyz,
      velocity: trails(half(instanceIndex, 1)).xyz,
    }
  },
  placement(particle, placing, inputs) {
    const { flags } = inputs
    const { age } = particle
    const history = inputs.buffer('kitHistory')
    const trail = inputs.vec3('kitTrail').toConst()
    const samples = inputs.vec4('kitSamples')
    const [count, newest, places, slots] = [samples.x, samples.y, samples.z, samples.w].map((each) =>
      int(each).toConst(),
    )
    const slot = int(particle.slot).toConst()
    const toView = stripToView(placing.toView, inputs).toVar()
    const death = (
      flags.OWN_INSTANCES ? inputs.buffer('kitTrails')(half(instanceIndex, 1)).w : float(0)
    ).toConst()
    const reach = trail.x.min(age).max(1e-6).toConst()
    const head = vec4(transformPoint(placing.toView, particle.position), 0).toVar()

    const pathPoint = (point: Int): Vec4 => {
      const index = point.mul(slots).add(slot).toVar()
      if (flags.OWN_INSTANCES)
        If(slot.greaterThanEqual(slots), () => void index.assign(slot.mul(places.add(SAMPLES)).add(point)))
      const stored = history(uint(index.add(TIMES))).toConst()
      return vec4(transformPoint(toView, stored.xyz), stored.w)
    }
    const sample = (given: Int): Past => {
      const back = given.toConst()
      const [place, ago] = [head.toVar(), death.toVar()]
      If(back.greaterThanEqual(0), () => {
        const point = int(ORIGIN).toVar()
        ago.assign(age)
        If(back.lessThan(count), () => {
          const at = newest.add(places).sub(back).mod(places).toConst()
          const since = trail.y
            .sub(history(uint(at)).x)
            .max(0)
            .toConst()
          If(since.lessThan(age.sub(BIRTH_MARGIN)), () => {
            ago.assign(since)
            point.assign(at.add(SAMPLES))
          })
        })
        If(ago.lessThan(death), () => void ago.assign(death)).Else(() => void place.assign(pathPoint(point)))
      })
      return [place, ago]
    }
    const past = (number: Int): Past => {
      const [place, ago] = sample(number.sub(1))
      If(ago.greaterThan(reach.sub(1e-5)).and(number.greaterThan(0)), () => {
        const [newer, newerAgo] = sample(number.sub(2))
        place.assign(mix(newer, place, reach.sub(newerAgo).div(ago.sub(newerAgo).max(1e-9)).clamp()))
        ago.assign(reach)
        If(newerAgo.greaterThan(reach.sub(1e-5)), () => void ago.assign(-1))
      })
      If(number.lessThan(0), () => void ago.assign(-1))
      return [place, ago]
    }

    const tiles = inputs.vec2('kitStrip').y.toConst()
    If(slot.greaterThanEqual(slots), () => void head.assign(pathPoint(int(HEAD)))).ElseIf(
      tiles.greaterThan(0),
      () => {
        const [last] = sample(int(0))
        head.w.assign(last.w.add(last.xyz.distance(head.xyz).div(flags.STRIP_IN_WORLD ? 1 : placing.scale)))
      },
    )
    const first = int(positionGeometry.y).toConst()
    const here = first.add(stripEnd()).toConst()
    const [[own, ownAgo], [other, otherAgo]] = [past(here), past(first.add(1).sub(stripEnd()).toConst())]
    const along = vec2(ownAgo, otherAgo).max(0).div(reach).toVar()
    const share = along.x.toConst()
    If(tiles.greaterThan(0), () => void along.assign(vec2(own.w, other.w).mul(tiles.negate())))
    const point = (number: Int): Vec4 => {
      const [place, ago] = past(number)
      return vec4(place.xyz, ago)
    }
    const chord = (): Vec3 => {
      const newer = point(int(float(here).sub(1).max(1)).toConst()).toConst()
      const older = point(int(float(here).add(1).max(2)).toConst()).toConst()
      const nearHead = (ago: Float): Vec3 => {
        const back = newer.xyz.sub(head.xyz).div(newer.w.max(1e-9)).toVar()
        if (!flags.STRIP_IN_WORLD)
          If(
            ago.lessThan(0),
            () => void back.assign(transformDirection(placing.toView, particle.velocity).negate()),
          )
        const place = head.xyz.add(back.mul(ago)).toVar()
        If(ago.greaterThanEqual(newer.w).and(older.w.greaterThanEqual(0)), () => {
          place.assign(mix(newer.xyz, older.xyz, ago.sub(newer.w).div(older.w.sub(newer.w).max(1e-9))))
        })
        return place
      }
      const result = older.xyz.sub(newer.xyz).toVar()
      If(here.lessThan(2), () => {
        const ago = float(here).mul(newer.w).toConst()
        result.assign(nearHead(ago.add(trail.z.mul(0.5))).sub(nearHead(ago.sub(trail.z.mul(0.5)))))
        If(death.greaterThan(0), () => void result.assign(older.xyz.sub(head.xyz)))
      })
      return result
    }
    const placed = placeOnStrip({ point, chord, here, share, along }, particle, placing, inputs)
    return flags.SPRITE ? placed : { ...placed, uv: vec2(placed.uv.y, placed.uv.x.oneMinus()) }
  },
  uv: (uv, { flags }) => uv.add(flags.SPRITE ? vec2(0, taper()) : vec2(taper(), 0)),
  shape: (uv, inputs) => disc(vec2(uv.x.mul(2).sub(1), 0), inputs),
}
