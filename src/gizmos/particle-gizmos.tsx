'use client'

import { useThree } from '@react-three/fiber'
import { Fragment, useContext, useEffect, useMemo, type ReactNode } from 'react'
import { BufferGeometry, type Object3D } from 'three'
import { useStore } from 'zustand'
import { draggablesOf, draggedOf, type Draggable } from '../editor/draggables.js'
import { chosenOf, Editor } from '../editor/editor.js'
import { layersOf, optionsOf, resolvedOf } from '../editor/target-options.js'
import { usePoll } from '../editor/use-poll.js'
import type { FullConfig } from '../features/config.js'
import { StoreContext } from '../store/provider.js'
import type { Tunable } from '../store/tunable.js'
import { DragHandle } from './drag-handle.js'
import { Frame, type FrameProps } from './frame.js'
import { colliderLines, forceLines, shapeLines, type Lines } from './outlines.js'
import { matrixOf } from './place.js'

const ignoreRays = (): void => {}

function Wire({ lines, color }: { lines: Lines; color: string }): ReactNode {
  const geometry = useMemo(() => new BufferGeometry().setFromPoints(lines), [lines])
  useEffect(() => () => geometry.dispose(), [geometry])
  return (
    <lineSegments
      geometry={geometry}
      visible={lines.length > 0}
      renderOrder={1}
      frustumCulled={false}
      raycast={ignoreRays}
    >
      <lineBasicMaterial
        color={color}
        transparent
        opacity={0.7}
        depthTest={false}
        depthWrite={false}
        toneMapped={false}
      />
    </lineSegments>
  )
}

const isIn = (scene: Object3D, object?: Object3D | null): boolean =>
  !!object && (object === scene || isIn(scene, object.parent))

/** A target's config, and the frames in which its parts stand. */
function placesOf(
  editor: Editor,
  target: Tunable,
): { config: FullConfig } & Record<Draggable['within'], FrameProps> {
  const config = resolvedOf(optionsOf(editor.snapshot, target))
  const emitter = { within: target.object, offset: matrixOf({ ...config }) }
  return {
    config,
    effect: { within: target.object },
    emitter,
    space: config.space === 'local' ? emitter : {},
  }
}

/**
 * Outlines the shape (green), forces (amber) and colliders (blue) of what `<ParticlePanel>` has selected, and lets them
 * and the layer be dragged. It goes in the canvas, and needs drei.
 */
export function ParticleGizmos(): ReactNode {
  const editor = Editor.of(useContext(StoreContext))
  const snapshot = useStore(editor.store)
  const target = chosenOf(snapshot.targets, useStore(editor.state).chosen)
  const scene = useThree((state) => state.scene)
  const here = usePoll(() => [isIn(scene, target?.object), target?.written()])[0]
  useEffect(() => {
    const count = (more: number): void => editor.state.setState(({ gizmos }) => ({ gizmos: gizmos + more }))
    count(1)
    return () => count(-1)
  }, [editor])
  if (!target?.kit || !here) return null

  const [draggable, mode] = draggedOf(editor, draggablesOf(editor, target)) ?? []
  return (
    <>
      {(target.kind === 'effect' ? layersOf(snapshot, target) : [target]).map((part) => {
        const { config, emitter, space } = placesOf(editor, part)
        const shape = matrixOf({ ...config.shape })
        const forces = config.forces.map((force) => ({
          placed: 'position' in force,
          lines: forceLines(force),
        }))
        const linesOf = (placed: boolean): Lines =>
          forces.flatMap((force) => (force.placed === placed ? force.lines : []))
        return (
          <Fragment key={part.name}>
            <Frame {...emitter}>
              <Wire
                color="#3ecf8e"
                lines={shapeLines(config.shape).map((point) => point.clone().applyMatrix4(shape))}
              />
            </Frame>
            <Frame {...space}>
              <Wire color="#ffb224" lines={linesOf(true)} />
              <Wire color="#3c93ff" lines={config.colliders.flatMap(colliderLines)} />
            </Frame>
            <Frame {...emitter} upright={config.space === 'world'}>
              <Wire color="#ffb224" lines={part === target ? linesOf(false) : []} />
            </Frame>
          </Fragment>
        )
      })}
      {draggable && mode && (
        <DragHandle
          editor={editor}
          draggable={draggable}
          mode={mode}
          frame={placesOf(editor, target)[draggable.within]}
        />
      )}
    </>
  )
}
