import type { Meta, StoryObj } from '@storybook/react-vite'
import { Emitter } from 'r3f-particle-kit'
import { Scene } from '../support/scene.js'
import { slider } from './controls.js'

interface Args {
  sway: number
  rings: number
}

export default {
  title: 'Look/Shader',
  args: { sway: 0.25, rings: 2 },
  argTypes: { sway: slider(1, 0.01), rings: slider(6, 0.1) },
} satisfies Meta<Args>

/** The controls set uniforms, so nothing is compiled again. */
export const Extension: StoryObj<Args> = {
  render: ({ sway, rings }) => (
    <Scene>
      <Emitter
        position-y={-0.8}
        rate={14}
        prewarm={4}
        lifetime={4}
        shape={{ type: 'box', size: [5, 0, 1] }}
        velocity={[0, [0.6, 1], 0]}
        size={[0.3, 0.7]}
        softness={0.1}
        blending="additive"
        opacityOverLife={[0, 1, 1, 0]}
        shader={{
          uniforms: { sway: { value: sway }, rings: { value: rings } },
          declarations: 'uniform float sway; uniform float rings; varying float vPhase;',
          vertex: `
            vPhase = 3. * particle.age + PI2 * particle.random;
            particle.position.x += sway * sin(vPhase);
            particle.color.rgb = .55 + .45 * cos(PI2 * particle.life + vec3(0, 2, 4));`,
          fragment: 'color.a *= .5 + .5 * sin(2. * PI2 * rings * distance(uv, vec2(.5)) - 2. * vPhase);',
        }}
      />
    </Scene>
  ),
}
