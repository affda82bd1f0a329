'use client'

import { useEffect, useReducer, useRef } from 'react'
import { same } from '../values/same.js'

/** Milliseconds. */
const INTERVAL = 250

/** Reads what no store announces, such as counts and props, and renders again within a moment of a change. */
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
