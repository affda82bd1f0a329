'use client'

import { useEffect, useReducer, useRef } from 'react'
import { same } from '../values/same.js'

/** Milliseconds. */
const INTERVAL = 250

/** Polls a value that no store publishes, such as a count or a prop, and renders again when it changes. */
export function usePoll<Value>(read: () => Value): Value {
  const [, refresh] = useReducer((renders: number) => renders + 1, 0)
  const value = read()
  const latest = useRef({ read, value })
  useEffect(() => {
    latest.current = { read, value }
  })
  useEffect(() => {
    const timer = setInterval(() => same(latest.current.read(), latest.current.value) || refresh(), INTERVAL)
    return () => clearInterval(timer)
  }, [])
  return value
}
