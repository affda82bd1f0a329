'use client'

import { useThree } from '@react-three/fiber'
import { useEffect, useImperativeHandle, useLayoutEffect, useState, type ReactNode, type Ref } from 'react'
import type { Controls, Object3D } from 'three'
import { defineKind } from '../../store/kinds.js'
import { unwrap, type ObjectOrRef } from '../../values/live.js'
import { useSettings } from '../use-settings.js'
import { useSteps } from '../use-steps.js'
import { Flight } from './flight.js'
import { flightEntries, resolveFlightSettings, type FlightConfig } from './settings.js'

/** three's `Controls`, with the present `speed` to read or set. */
export type FlightControlsRef = Controls<{ change: object }> & Pick<Flight, 'speed'>

export interface FlightControlsProps extends FlightConfig {
  /** What flies, nose along its −z: an object or a ref. Default: the default camera. */
  object?: ObjectOrRef<Object3D>
  /** Where drags steer. Default: the canvas's event source. */
  domElement?: HTMLElement
  /** Makes these fiber's `controls`. Default false. */
  makeDefault?: boolean
  /** The key for `tune`. Default: none. */
  name?: string
  /** Called after each frame in which it has moved. */
  onChange?: () => void
  /** A bad prop. Default: `console.error`. */
  onError?: (error: Error) => void
  ref?: Ref<FlightControlsRef>
}

const kind = /* @__PURE__ */ defineKind({
  kind: 'FlightControls',
  entries: flightEntries,
  settle: resolveFlightSettings,
})

/** Flies the camera like an aeroplane: always forward, turning about its own axes. */
export function FlightControls(props: FlightControlsProps): ReactNode {
  const { object, domElement, makeDefault, name, onChange, onError, ref, ...written } = props
  const get = useThree((state) => state.get)
  const element = useThree(({ events, gl }): HTMLElement => domElement ?? (events.connected || gl.domElement))
  const [flight] = useState(() => new Flight(get().camera))
  const [pointer, setPointer] = useState(false)

  useSettings(kind, {
    name,
    onError,
    written,
    apply(settings) {
      flight.configure(settings)
      setPointer(settings.pointer && settings.enabled)
    },
  })
  useImperativeHandle(ref, () => flight, [flight])

  useLayoutEffect(() => {
    flight.wake = () => get().invalidate()
    flight.connect(element, pointer)
    return () => flight.disconnect()
  }, [flight, element, pointer, get])

  useEffect(() => {
    if (!makeDefault) return
    const { controls, set } = get()
    set({ controls: flight })
    return () => set({ controls })
  }, [makeDefault, flight, get])

  useSteps((delta) => {
    const craft = object ? unwrap(object) : get().camera
    if (!craft) return false
    flight.object = craft
    const moved = flight.update(delta)
    if (moved) onChange?.()
    return moved
  })
  return null
}
