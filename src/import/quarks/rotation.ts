import { Euler, Quaternion, Vector3 } from 'three'
import { setTurning } from '../layer/birth.js'
import { byAxis, type Signals } from '../layer/frame.js'
import { fixed, isRandom, isZero, mean, plus, times, varies, ZERO } from '../layer/signal.js'
import { atStartSpeed } from './by-speed.js'
import { behaviorsOf, type Emitter } from './emitter.js'
import type { Json } from './json.js'

const TURNS = ['AxisAngle', 'Euler', 'RandomQuat']
const NONE: Signals = [ZERO, ZERO, ZERO]

/** Euler XYZ angles or, for a `rate`, how fast they grow. */
function anglesOf({ draft, read }: Emitter, generator: Json, setting: string, rate: boolean): Signals {
  const type = generator.text('type')
  if (type === 'RandomQuat') return [fixed(-Math.PI, Math.PI), fixed(-1.2, 1.2), fixed(-Math.PI, Math.PI)]
  if (type !== 'Euler' && type !== 'AxisAngle') return [ZERO, ZERO, read.value(generator)]
  const axis = new Vector3(
    ...byAxis((i) => generator.get('axis').number('xyz'[i], generator.get('axis').number(String(i)))),
  ).normalize()
  const angle = read.value(generator.get('angle'))
  const angles = byAxis((i) =>
    type === 'Euler' ? read.value(generator.get(`angle${'XYZ'[i]}`)) : times(angle, axis.getComponent(i)),
  )
  const order = (['XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'] as const).find(
    (each) => each === generator.text('eulerOrder'),
  )
  if (angles.filter((each) => !isZero(each)).length < 2 || (type === 'Euler' && !order && !rate))
    return angles
  if (rate || angles.some((each) => varies(each) || isRandom(each))) {
    draft.approximated(setting, 'Its turn is played as three angles, in the order XYZ.')
    return angles
  }
  const [x, y, z] = angles.map(mean)
  const turn =
    type === 'Euler'
      ? new Quaternion().setFromEuler(new Euler(x, y, z, order))
      : new Quaternion().setFromAxisAngle(axis, mean(angle))
  const exact = new Vector3().setFromEuler(new Euler().setFromQuaternion(turn))
  return byAxis((i) => fixed(exact.getComponent(i)))
}

/** Returns whether a mesh has any turn at birth. */
export function convertRotation(emitter: Emitter, solid: boolean): boolean {
  const { ps, draft, read } = emitter
  const start = ps.get('startRotation')
  const angles =
    solid || !TURNS.includes(start.text('type')) ? anglesOf(emitter, start, 'startRotation', false) : NONE
  const parts: Signals[] = solid
    ? behaviorsOf(ps, 'Rotation3DOverLife').map((each) =>
        anglesOf(emitter, each.get('angularVelocity'), 'Rotation3DOverLife', true),
      )
    : behaviorsOf(ps, 'RotationOverLife', 'RotationBySpeed').map((each) => {
        const rate = read.value(each.get('angularVelocity'))
        return [ZERO, ZERO, each.get('speedRange').present ? atStartSpeed(emitter, each)(rate) : rate]
      })
  const rates = byAxis((axis) => plus(ZERO, ...parts.map((part) => part[axis])))
  // A turn in the mesh's own frame adds to one Euler angle only if those that apply before it are 0.
  if (rates.some((rate, axis) => !isZero(rate) && angles.slice(axis + 1).some((angle) => !isZero(angle))))
    draft.approximated(
      'Rotation3DOverLife',
      'It turns about the axes that the mesh had before its start rotation.',
    )
  setTurning(draft, { angles, rates, solid }, [
    'startRotation',
    solid ? 'Rotation3DOverLife' : 'RotationOverLife',
  ])
  return !angles.every(isZero)
}
