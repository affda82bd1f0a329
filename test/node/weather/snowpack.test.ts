import fc from 'fast-check'
import { BoxGeometry, PlaneGeometry, Raycaster, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { resolveSnowSettings, type SnowConfig } from '../../../src/weather/snow/settings.js'
import { SnowGround } from '../../../src/weather/snow/snow-ground.js'

/** 4 × 4 units with a node every 0.1. */
function cover(config: SnowConfig = {}) {
  const ground = new SnowGround()
  configure(ground, config)
  return ground
}

const configure = (ground: SnowGround, config: SnowConfig) =>
  ground.configure(resolveSnowSettings({ size: 4, resolution: 41, ...config }))

const blanket = ({ pack }: SnowGround, depth: number) =>
  pack.setSurface(
    pack.ground,
    pack.grid.tabulate(() => depth),
  )

function settle(ground: SnowGround, seconds: number, hz = 60) {
  for (let frame = 0; frame < seconds * hz; frame++) ground.advance(1 / hz)
}

/** The midpoint rule, which is exact for a surface that is bilinear in each cell. */
function integrate(ground: SnowGround) {
  let sum = 0
  for (let x = -1.95; x < 2; x += 0.1) for (let z = -1.95; z < 2; z += 0.1) sum += ground.depthAt(x, z)
  return sum * 0.01
}

describe('lying snow', () => {
  test('keeps the volume that landed, on edges and through slumping on a rough ground', () => {
    const place = fc.double({ min: -2, max: 2, noNaN: true })
    const flakes = fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 20 })
    fc.assert(
      fc.property(flakes, (landed) => {
        const ground = cover({ height: (x, z) => Math.sin(3 * x) * Math.cos(2 * z) })
        for (const [x, z] of landed) ground.pack.deposit(x, z, 0.02)
        settle(ground, 0.5)
        expect(integrate(ground)).toBeCloseTo(0.02 * landed.length, 9)
        expect(ground.volume).toBeCloseTo(0.02 * landed.length, 9)
        expect(Math.min(...ground.pack.depths)).toBeGreaterThanOrEqual(0)
      }),
      { numRuns: 20 },
    )
  })

  test('a spike slumps to the cone that its volume and angle of repose give, then rests', () => {
    const ground = cover({ repose: Math.PI / 4 })
    ground.pack.deposit(0, 0, 1)
    settle(ground, 20)
    // V = π h³ / 3 at 45°.
    expect(Math.abs(ground.depthAt(0, 0) - Math.cbrt(3 / Math.PI))).toBeLessThan(0.06)
    expect((ground.depthAt(0.3, 0) - ground.depthAt(0.7, 0)) / 0.4).toBeCloseTo(1, 1)
    expect(ground.depthAt(1.4, 0)).toBe(0)
    expect(ground.advance(1 / 60)).toBe(false)
  })

  test('slumps alike at 30 and 144 frames a second', () => {
    const [slow, fast] = [30, 144].map((hz) => {
      const ground = cover()
      ground.pack.deposit(0.3, 0, 1)
      settle(ground, 0.5, hz)
      return ground.pack.depths
    })
    expect(slow).toEqual(fast)
  })

  test('slides off a cliff and lies at its foot', () => {
    const ground = cover({ height: (x) => Math.max(0, -3 * x) })
    ground.pack.deposit(-1, 0, 0.01)
    settle(ground, 5)
    expect(ground.depthAt(-1, 0)).toBeCloseTo(0, 9)
    expect(ground.depthAt(0, 0)).toBeGreaterThan(0.01)
  })

  test('melts by its rate and no further than the ground', () => {
    const ground = cover({ melt: 0.1 })
    blanket(ground, 0.3)
    settle(ground, 1)
    expect(ground.depthAt(1, 1)).toBeCloseTo(0.2, 9)
    settle(ground, 3)
    expect(ground.volume).toBe(0)
    expect(ground.advance(1 / 60)).toBe(false)
  })

  test('a stamp bares the ground within its radius, in world coordinates, and the print keeps', () => {
    const ground = cover()
    ground.position.set(10, 1, -5)
    blanket(ground, 0.1)
    settle(ground, 0.1)
    ground.stamp(11, -5, 0.5)
    settle(ground, 1)
    expect(ground.depthAt(11.3, -5)).toBeCloseTo(0, 9)
    expect(ground.depthAt(11.5, -5)).toBeCloseTo(0.1, 9)
    expect(ground.heightAt(9, -5)).toBeCloseTo(1.1, 6)
    expect(ground.depthAt(0, 0)).toBe(0)
  })

  test('a stamp with a bad number is refused by name and changes nothing', () => {
    const ground = cover()
    blanket(ground, 0.1)
    expect(() => ground.stamp(0, 0, NaN)).toThrow(/^radius: NaN/)
    expect(ground.volume).toBeCloseTo(1.6, 9)
  })

  test('stays when the resolution or the ground changes', () => {
    const ground = cover()
    blanket(ground, 0.1)
    configure(ground, { resolution: 64 })
    configure(ground, { resolution: 64, height: () => 2 })
    expect(ground.volume).toBeCloseTo(1.6, 9)
    expect(ground.heightAt(1, 1)).toBeCloseTo(2.1, 6)
  })

  test('is what a ray hits', () => {
    const ground = cover({ height: (x) => 0.5 * x })
    blanket(ground, 0.25)
    const [hit] = new Raycaster(new Vector3(1, 5, 0), new Vector3(0, -1, 0)).intersectObject(ground)
    expect(hit.point.y).toBeCloseTo(0.75, 4)
    expect(hit.normal!.angleTo(new Vector3(-0.5, 1, 0))).toBeCloseTo(0, 4)
  })
})

describe('the bare ground', () => {
  test('follows a geometry right to its edge', () => {
    const geometry = new PlaneGeometry(4, 4, 3, 3).rotateX(-Math.PI / 2)
    const { position } = geometry.attributes
    for (let i = 0; i < position.count; i++)
      position.setY(i, 0.25 * position.getX(i) - 0.5 * position.getZ(i))
    const ground = cover({ geometry })
    expect(ground.heightAt(0.77, -1.21)).toBeCloseTo(0.25 * 0.77 + 0.5 * 1.21, 5)
    expect(ground.heightAt(2, -2)).toBeCloseTo(1.5, 5)
  })

  test('is the top of a solid', () => {
    expect(cover({ geometry: new BoxGeometry(4, 3, 4) }).heightAt(1, 1)).toBeCloseTo(1.5, 6)
  })

  test('is not rebuilt for a new function with the same heights', () => {
    const ground = cover({ height: (x) => x })
    const { geometry } = ground
    configure(ground, { height: (x) => x })
    expect(ground.geometry).toBe(geometry)
  })

  test.each<[SnowConfig, RegExp]>([
    [{ height: (x) => Math.sqrt(x) }, /^height: NaN at x = -2, z = -2/],
    [{ geometry: new PlaneGeometry(4, 4) }, /^geometry: .*rotateX/],
    [{ geometry: new BoxGeometry(), height: () => 0 }, /one or the other/],
    [{ resolution: 1 }, /^resolution: 1 is not a whole number from 2/],
  ])('refuses bad input and stays as it was (%#)', (config, message) => {
    const ground = cover({ height: () => 1 })
    expect(() => configure(ground, config)).toThrow(message)
    expect(ground.heightAt(0, 0)).toBe(1)
  })
})
