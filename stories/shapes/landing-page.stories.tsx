import { useFrame, useThree } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useMemo, useRef, type CSSProperties, type ReactNode, type RefObject } from 'react'
import {
  Effect,
  ParticleField,
  pointsFromText,
  type EffectRef,
  type ParticleFieldRef,
} from 'r3f-particle-kit'
import { MathUtils } from 'three'
import { Scene } from '../support/scene.js'
import { createBalloon } from './balloon.js'

const scrolled = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): number =>
  scrollTop / Math.max(1, scrollHeight - clientHeight)

function Hero({ title, page }: { title: string; page: RefObject<HTMLElement | null> }): ReactNode {
  const field = useRef<ParticleFieldRef>(null)
  const progress = useRef(0)
  const { width } = useThree((state) => state.viewport)
  const words = useMemo(
    () =>
      pointsFromText(title, {
        width: 5,
        font: 'bold 200px sans-serif',
        color: ['#38d5ff', '#a07bff', '#ff6b9d'],
      }),
    [title],
  )
  const balloon = useMemo(() => ({ type: 'mesh', mesh: createBalloon(), colors: true }) as const, [])

  useFrame((_, delta) => {
    if (!field.current || !page.current) return
    const now = (progress.current = MathUtils.damp(progress.current, scrolled(page.current), 6, delta))
    field.current.set({ morph: { to: balloon, progress: 1.1 * now, stagger: 0.5 } })
    field.current.position.set(0.2 * width * now, 0.35 * (1 - now), 0)
    field.current.rotation.y = 1.2 * now
  })

  return (
    <ParticleField
      ref={field}
      count={30_000}
      shape={words}
      space="local"
      scale={Math.min(1, width / 6)}
      size={[0.012, 0.03]}
      mass={[0.6, 1.6]}
      sort="depth"
      forces={[
        { type: 'spring', stiffness: 18, damping: 4 },
        {
          type: 'attractor',
          follow: 'pointer',
          position: [0, -50, 0],
          strength: -7,
          softening: 0.4,
          radius: 1.3,
        },
        { type: 'turbulence', strength: 0.35 },
      ]}
    />
  )
}

const HEIGHT = 'var(--scene-height, 100vh)'
const styles = {
  page: { height: HEIGHT, overflowY: 'auto', color: '#eef0ff', font: '17px/1.5 system-ui, sans-serif' },
  backdrop: { position: 'sticky', top: 0, height: HEIGHT, marginBottom: `calc(-1 * ${HEIGHT})` },
  section: {
    position: 'relative',
    height: HEIGHT,
    display: 'grid',
    boxSizing: 'border-box',
    padding: '8%',
    pointerEvents: 'none',
  },
  heading: { margin: 0, fontSize: 'clamp(28px, 4.6vw, 64px)', lineHeight: 1.05, letterSpacing: '-0.03em' },
  text: { margin: '0.9em 0 1.5em', color: '#a4abc8' },
  button: {
    padding: '0.8em 1.7em',
    border: 0,
    borderRadius: 99,
    background: '#eef0ff',
    color: '#14122b',
    font: 'inherit',
    fontWeight: 600,
    cursor: 'pointer',
    pointerEvents: 'auto',
  },
} satisfies Record<string, CSSProperties>

function Page({ title, scroll }: { title: string; scroll: number }): ReactNode {
  const page = useRef<HTMLElement>(null)
  const confetti = useRef<EffectRef>(null)
  useEffect(() => {
    const { scrollHeight, clientHeight } = page.current!
    page.current!.scrollTo({ top: scroll * (scrollHeight - clientHeight) })
  }, [scroll])
  return (
    <main ref={page} style={styles.page}>
      <div style={styles.backdrop}>
        <Scene eye={[0, 0, 5.6]} target={[0, 0, 0]} orbit={false} background="#0b0a1c" flat>
          <ParticleField
            count={300}
            shape={{ type: 'box', size: [14, 7, 2] }}
            size={[0.006, 0.022]}
            opacity={[0.2, 0.8]}
          />
          <fog attach="fog" args={['#0b0a1c', 5.7, 7.2]} />
          <Hero title={title} page={page} />
          <Effect ref={confetti} preset="confetti" rate={0} bursts={[{ count: 160 }]} autoPlay={false} />
        </Scene>
      </div>
      <section style={{ ...styles.section, placeContent: 'end center', textAlign: 'center' }}>
        <p style={styles.text}>
          Balloon flights at first light.
          <br />
          Scroll to lift off ↓
        </p>
      </section>
      <section style={{ ...styles.section, height: `calc(0.6 * ${HEIGHT})` }} />
      <section style={{ ...styles.section, placeContent: 'center start', paddingRight: '52%' }}>
        <h1 style={styles.heading}>See the day begin from above.</h1>
        <p style={styles.text}>An hour on the wind, and breakfast wherever we land.</p>
        <div>
          <button
            style={styles.button}
            onClick={({ currentTarget }) => confetti.current?.spawn({ follow: currentTarget, scale: 0.6 })}
          >
            Book a flight
          </button>
        </div>
      </section>
    </main>
  )
}

export default { title: 'Shapes/Landing page', component: Page } satisfies Meta

/** Scroll, and the title morphs into a model. Move the pointer through it at any stage, and press the button. */
export const LandingPage: StoryObj<typeof Page> = {
  args: { title: 'Aloft', scroll: 0 },
  argTypes: { scroll: { control: { type: 'range', min: 0, max: 1, step: 0.01 } } },
}
