import type { Sizes } from '../layer/birth.js'
import type { Draft } from '../layer/draft.js'
import { byAxis } from '../layer/frame.js'
import { bezier, fixed, inOrder, STEP, steady, trace, ZERO, type Line, type Signal } from '../layer/signal.js'
import { blend, byChannel, linear, plain, WHITE, type Tint } from '../layer/tint.js'
import { Json } from './json.js'

function piecewise(generator: Json): Line {
  const pieces = generator.list('functions').map((piece) => ({
    start: piece.number('start'),
    points: ['p0', 'p1', 'p2', 'p3'].map((key) => piece.get('function').number(key)),
  }))
  const at = (t: number): number => {
    const i = pieces.findLastIndex(({ start }) => start <= t && start < 1)
    if (i < 0) return 0
    const { start, points } = pieces[i]
    return bezier(
      points[0],
      points[1],
      points[2],
      points[3],
      (t - start) / ((pieces[i + 1]?.start ?? 1) - start),
    )
  }
  return trace(
    at,
    pieces.flatMap(({ start, points }, i) =>
      points[0] === pieces[i - 1]?.points[3] ? start : [start - STEP, start],
    ),
  )
}

const rgbaOf = (color: Json): number[] => ['r', 'g', 'b', 'a'].map((key) => color.number(key, 1))

function gradient(generator: Json): Tint {
  const old = generator.list('functions')
  return byChannel((c) => {
    const keys: Line = generator
      .get(c < 3 ? 'color' : 'alpha')
      .list('keys')
      .map((key) => [key.number('pos'), c < 3 ? rgbaOf(key.get('value'))[c] : key.number('value', 1)])
    for (const piece of old) keys.push([piece.number('start'), rgbaOf(piece.get('function').get('a'))[c]])
    if (old.length > 0) keys.push([1, rgbaOf(old.at(-1)!.get('function').get('b'))[c]])
    return steady(inOrder(keys.length > 0 ? keys : [[0, 1]]))
  })
}

/** Reads a layer's generators, and notes those that are not known, which three.quarks too reads as 0 or white. */
export class Generators {
  constructor(private readonly draft: Draft) {}

  value(generator: Json, fallback = 0): Signal {
    if (generator.present && typeof generator.value !== 'object')
      return fixed(new Json({ value: generator.value }).number('value', fallback))
    switch (generator.text('type')) {
      case '':
        return fixed(fallback)
      case 'ConstantValue':
        return fixed(generator.number('value'))
      case 'IntervalValue':
        return fixed(generator.number('a'), generator.number('b'))
      case 'PiecewiseBezier':
        return steady(piecewise(generator))
    }
    return this.unknown(generator, ZERO)
  }

  sizes(generator: Json): Sizes {
    if (generator.text('type') !== 'Vector3Function') return this.value(generator, 1)
    return byAxis((axis) => this.value(generator.get('xyz'[axis]), 1))
  }

  /** In linear light. */
  color(generator: Json): Tint {
    switch (generator.text('type')) {
      case '':
        return WHITE
      case 'ConstantColor':
        return linear(plain(rgbaOf(generator.get('color'))))
      case 'ColorRange':
      case 'RandomColor':
        return linear(plain(rgbaOf(generator.get('a')), rgbaOf(generator.get('b'))))
      case 'Gradient':
        return linear(gradient(generator))
      case 'RandomColorBetweenGradient':
        return linear(blend(gradient(generator.get('gradient1')), gradient(generator.get('gradient2'))))
    }
    return this.unknown(generator, WHITE)
  }

  private unknown<Value>(generator: Json, value: Value): Value {
    this.draft.dropped(generator.text('type'), 'This generator is not known, or does not belong here.')
    return value
  }
}
