import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { Vector3 } from 'three'
import type { Game, Weapon } from './game.js'

const SCRIPT: Weapon[] = ['gun', 'rocket', 'gun', 'gun', 'gun', 'sword', 'gun', 'gun']

/** Plays the game by itself. */
export function Demo({ game }: { game: Game }): null {
  const shots = useRef(0)
  useFrame(() => {
    if (game.time < 0.3 * shots.current) return
    const shot = (shots.current = Math.max(shots.current + 1, Math.floor(game.time / 0.3))) - 1
    const weapon = SCRIPT[shot % SCRIPT.length]
    const drone = game.drones.find(({ health, body }) => health > 0 && body.position.z < -1)
    const x = 6 * Math.sin(2.4 * shot + 2)
    if (weapon === 'rocket') game.fire(weapon, { point: new Vector3(x, 0, -2), normal: new Vector3(0, 1, 0) })
    else if (drone && shot % 3)
      game.fire(weapon, { point: drone.body.position.clone(), normal: new Vector3(0, 0.3, 1), drone })
    else
      game.fire(weapon, { point: new Vector3(x, 1.6 + Math.sin(shot), -5.2), normal: new Vector3(0, 0, 1) })
  })
  return null
}
