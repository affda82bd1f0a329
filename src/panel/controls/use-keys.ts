'use client'

import { useRef, useState, type ComponentProps, type PointerEvent } from 'react'
import type { Keys } from '../../values/curves.js'
import { clamp, rounded } from './control.js'

interface KeyRules<Value> {
  path: string
  keys: Keys<Value>
  /** The value of a key that is dragged to `height`, 0 at the track's bottom and 1 at its top. */
  dragged(value: Value, height: number): Value
  /** The value of a key that is added there. */
  added(t: number, height: number): Value
  /** The value after an up (1) or down (−1) arrow. */
  nudged(value: Value, direction: number): Value
  write(keys: Keys<Value>): void
}

interface KeyEditing<Value> {
  chosen: number
  dragging: boolean
  track: ComponentProps<'div'>
  handle(index: number): ComponentProps<'div'>
  move(t: number, value: Value): void
  /** For the button that removes the chosen key. */
  removal: { label: string; disabled: boolean; onClick(): void }
}

const ACROSS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }
const UP: Record<string, number> = { ArrowDown: -1, ArrowUp: 1 }

/** Keys on a track: press to add one, drag to move it between its neighbours, double-click to remove it. */
export function useKeys<Value>({ path, keys, write, ...rules }: KeyRules<Value>): KeyEditing<Value> {
  const ref = useRef<HTMLDivElement>(null)
  const [picked, pick] = useState(0)
  const [dragging, setDragging] = useState(false)
  const chosen = Math.min(picked, keys.length - 1)

  const pointOf = ({ clientX, clientY }: PointerEvent): [t: number, height: number] => {
    const { left, bottom, width, height } = ref.current!.getBoundingClientRect()
    return [clamp(rounded((clientX - left) / width), 0, 1), (bottom - clientY) / height]
  }
  const move = (t: number, value: Value): void =>
    write(keys.with(chosen, [clamp(t, keys[chosen - 1]?.[0] ?? 0, keys[chosen + 1]?.[0] ?? 1), value]))
  const remove = (): void => void (keys.length > 1 && write(keys.toSpliced(chosen, 1)))
  const grab = (event: PointerEvent, index: number): void => {
    event.stopPropagation()
    pick(index)
    setDragging(true)
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId)
  }

  const track: ComponentProps<'div'> = {
    ref,
    role: 'group',
    'aria-label': `${path} keys`,
    title: 'Press to add a key, drag to move it, double-click to remove it',
    onPointerDown(event) {
      if (event.button !== 0) return
      const [t, height] = pointOf(event)
      const index = keys.filter(([at]) => at <= t).length
      write(keys.toSpliced(index, 0, [t, rules.added(t, height)]))
      grab(event, index)
    },
    onPointerMove(event) {
      if (!dragging) return
      const [t, height] = pointOf(event)
      move(t, rules.dragged(keys[chosen][1], height))
    },
    onPointerUp: () => setDragging(false),
    onPointerCancel: () => setDragging(false),
  }

  const handle = (index: number): ComponentProps<'div'> => ({
    className: index === chosen ? 'rpk-key rpk-chosen' : 'rpk-key',
    role: 'slider',
    tabIndex: 0,
    'aria-label': `${path} key ${index}`,
    'aria-valuenow': keys[index][0],
    'aria-valuemax': 1,
    onFocus: () => pick(index),
    onPointerDown: (event) => grab(event, index),
    onDoubleClick: remove,
    onKeyDown(event) {
      const [t, value] = keys[chosen]
      if (event.key === 'Delete' || event.key === 'Backspace') remove()
      else if (event.key in ACROSS) move(rounded(t + ACROSS[event.key] / 50), value)
      else if (event.key in UP) move(t, rules.nudged(value, UP[event.key]))
      else return
      event.preventDefault()
    },
  })

  const removal = { label: `Remove ${path} key ${chosen}`, disabled: keys.length < 2, onClick: remove }
  return { chosen, dragging, track, handle, move, removal }
}
