export const examples: object[] = [
  {
    shader: {
      uniforms: { shift: { value: 0.5 } },
      declarations: 'uniform float shift;',
      vertex: 'particle.position.x += shift;',
      fragment: 'color.rgb *= step(.5, uv.y);',
    },
  },
]
