import type { ReactNode, RefObject } from 'react'
import { Effect, Emitter, paintSprite } from 'r3f-particle-kit'
import { bulletImpact, muzzleFlash, rocketExhaust } from 'r3f-particle-kit/presets'
import { CylinderGeometry, MeshStandardMaterial } from 'three'
import { SWORD_REACH } from './game.js'

const scorch = paintSprite((u, v) => {
  const angle = Math.atan2(v, u)
  const rim = 0.8 + 0.1 * Math.sin(7 * angle) + 0.08 * Math.sin(12 * angle + 1)
  return [0, 0, 0, 1.5 * Math.max(0, 1 - Math.hypot(u, v) / rim) ** 1.3]
})

const edge = paintSprite((_u, v) => {
  const out = (v + 1) / 2
  return [0.15 + out ** 8, 0.5 + 0.5 * out ** 4, 1, out ** 3 * Math.min(1, 30 * (1 - out))]
})

/** A drone flies on, so a hit on it must leave no hole in the air. */
const ricochet = { ...bulletImpact, layers: bulletImpact.layers.filter(({ name }) => name !== 'hole') }

const coin = new CylinderGeometry(0.5, 0.5, 0.14, 16)
const gold = new MeshStandardMaterial({
  color: '#ffc233',
  emissive: '#a86400',
  metalness: 0.5,
  roughness: 0.35,
})

interface EffectsProps {
  counter: RefObject<HTMLElement | null>
  onCoin(): void
}

/** Each is mounted once, under a name, and waits for the game to play it. */
export function Effects({ counter, onCoin }: EffectsProps): ReactNode {
  const purse = { follow: counter, position: [0, 4, 3] } as const
  return (
    <>
      <Emitter
        name="scorches"
        rate={0}
        capacity={64}
        overflow="oldest"
        lifetime={12}
        speed={0}
        size={2.6}
        texture={scorch}
        facing="direction"
        angle={[0, 2 * Math.PI]}
        opacityOverLife={[0.9, 0.9, 0.9, 0]}
        renderOrder={-1}
      />
      <Emitter name="tracers" rate={0} size={0.09} color={[6, 3.5, 1]} stretch={0.04} blending="additive" />
      <Emitter
        name="slash"
        autoPlay={false}
        rateOverDistance={3}
        speed={0}
        lifetime={0.35}
        size={SWORD_REACH - 0.8}
        opacityOverLife={[1, 0.5, 0]}
        blending="additive"
        intensity={3}
        facing="fixed"
        ribbon={{ texture: edge, segments: 5 }}
      />
      <Effect name="muzzle" preset={muzzleFlash} autoPlay={false} />
      <Effect name="impact" preset={bulletImpact} autoPlay={false} />
      <Effect name="ricochet" preset={ricochet} autoPlay={false} />
      <Effect name="exhaust" preset={rocketExhaust} autoPlay={false} />
      <Effect name="boom" preset="explosion" autoPlay={false} loop={false} />
      <Emitter
        name="coins"
        rate={0}
        geometry={coin}
        material={gold}
        lifetime={[1.8, 2.6]}
        shape={{ type: 'cone', angle: 0.7 }}
        speed={[4, 7]}
        size={0.28}
        spin={[8, 16]}
        forces={[
          { type: 'gravity', overLife: [1, 1, 0, 0, 0] },
          { type: 'spring', ...purse, stiffness: 60, damping: 12, overLife: [0, 0, 0.1, 1, 1] },
        ]}
        colliders={[
          { type: 'plane', restitution: 0.5, friction: 0.4 },
          { type: 'sphere', ...purse, radius: 0.25, response: 'kill' },
        ]}
        collisionRadius={0.5}
        onDeath={onCoin}
        castShadow
      />
    </>
  )
}
