import { Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { fullKit } from '../../../src/features/full-kit.js'
import { PoolUpload } from '../../../src/render/particles/pool-upload.js'
import { Stepper } from '../../../src/simulation/motion/stepper.js'
import { expectNear } from '../simulation/support.js'
import { MemoryBuffer, runField } from './fixtures.js'

/** A field whose wind changes in each of 60 frames, and then stays for 30. `check` sees each frame. */
function gusting(closedForm: boolean, check?: (run: ReturnType<typeof runField>, frame: number) => void) {
  const config = {
    seed: 1,
    rate: 600,
    lifetime: [0.3, 0.6],
    mass: [0.5, 2],
    capacity: 400,
    closedForm,
  } as const
  const run = runField(config)
  for (let frame = 0; frame < 90; frame++) {
    const forces = [{ type: 'wind', velocity: [9 * Math.sin(Math.min(frame, 60) / 9), 1, 0] }]
    run.field.configure(fullKit.resolve(fullKit.read({ ...config, forces }), run.field.config))
    run.step(1 / 60)
    check?.(run, frame)
  }
  return run.backend.snapshot().flatMap(({ position }) => position)
}

test('a wind that is tuned in every frame moves a closed form as it does a stepped field', () => {
  expectNear(gusting(true), gusting(false), 1e-4)
})

test('meanwhile nothing is stepped in TypeScript, and only the motion is sent again, whole and within the bounds', () => {
  const upload = new PoolUpload(() => new MemoryBuffer())
  const steps = vi.spyOn(Stepper.prototype, 'step')
  gusting(true, ({ pool, frame, backend }, number) => {
    upload.record.written = 0
    upload.update(pool, frame, false, [])
    if (number > 40 && number < 60)
      expect([steps.mock.calls.length, upload.record.written <= 22]).toEqual([0, true])
    steps.mockClear()
    const { x, y, z, mass, vx, vy, vz, moment } = pool.columns
    const [sent, held]: number[][] = [[], []]
    pool.forEach((slot) => {
      sent.push(...upload.motion.floats.subarray(8 * slot, 8 * slot + 8))
      held.push(...[x, y, z, mass!, vx, vy, vz, moment].map((column) => column[slot]))
    })
    expectNear(sent, held, 0)
    const outside = backend
      .snapshot()
      .filter(({ position }) => !frame.bounds.sphere.containsPoint(new Vector3(...position)))
    expect(outside).toEqual([])
  })
})
