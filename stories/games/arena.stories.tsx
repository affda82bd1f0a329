import { useFrame } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef, useState, type CSSProperties, type ReactNode } from 'react'
import { Scene } from '../support/scene.js'
import { Demo } from './demo.js'
import { Effects } from './effects.js'
import { Game, WEAPONS, type Weapon } from './game.js'
import { Level } from './level.js'

const bar: CSSProperties = {
  position: 'absolute',
  top: 14,
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  color: 'white',
  font: '600 15px system-ui',
}
const button: CSSProperties = {
  padding: '6px 14px',
  border: 0,
  borderRadius: 16,
  font: 'inherit',
  cursor: 'pointer',
}
const coin: CSSProperties = {
  width: 24,
  height: 24,
  borderRadius: '50%',
  background: 'radial-gradient(#ffe27a 45%, #d9930d 55%)',
}

function Clock({ game }: { game: Game }): null {
  useFrame(({ clock }) => game.update(clock.elapsedTime))
  return null
}

function ArenaGame(): ReactNode {
  const [game] = useState(() => new Game())
  const [weapon, setWeapon] = useState<Weapon>('gun')
  const [playing, setPlaying] = useState(false)
  const coins = useRef(0)
  const counter = useRef<HTMLSpanElement>(null)
  const score = useRef<HTMLOutputElement>(null)
  return (
    <div style={{ position: 'relative', height: '100%', cursor: 'crosshair' }}>
      <Scene eye={[0, 7.5, 10]} target={[0, 0.4, -0.4]} fov={42} orbit={false} shadows="percentage">
        <Clock game={game} />
        <Level
          game={game}
          onShoot={(hit) => {
            setPlaying(true)
            game.fire(weapon, hit)
          }}
        />
        <Effects counter={counter} onCoin={() => score.current?.replaceChildren(String(++coins.current))} />
        {!playing && <Demo game={game} />}
      </Scene>
      <div style={{ ...bar, left: 14 }}>
        {WEAPONS.map((name) => (
          <button
            key={name}
            aria-pressed={name === weapon}
            onClick={() => setWeapon(name)}
            style={{
              ...button,
              ...(name === weapon
                ? { background: 'white', color: '#111' }
                : { background: '#0008', color: 'white' }),
            }}
          >
            {name}
          </button>
        ))}
        {!playing && 'Click to shoot'}
      </div>
      <div style={{ ...bar, right: 14, width: 84, fontSize: 22 }}>
        <span ref={counter} style={coin} />
        <output ref={score} aria-label="Coins">
          0
        </output>
      </div>
    </div>
  )
}

export default { title: 'Games/Arena' } satisfies Meta

/** Choose a weapon and click. It plays itself until then. */
export const Arena: StoryObj = { render: () => <ArenaGame /> }
