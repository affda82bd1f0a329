import { PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { fullKit } from '../features/full-kit.js'
import { webglAdapter } from '../render/webgl-adapter.js'
import type { Patch } from '../store/tunable.js'
import { ParticleConfigError } from '../values/error.js'
import { splitLayer } from './target-options.js'

let renderer: WebGLRenderer | undefined

/** The compiler's first complaint, with the line that it is about. */
function faultOf(gl: WebGLRenderingContext, shader: WebGLShader): string | undefined {
  const [, line, fault] = /ERROR: \d+:(\d+): (.*)/.exec(gl.getShaderInfoLog(shader) ?? '') ?? []
  return (
    fault &&
    `${fault.trim()}, at "${gl.getShaderSource(shader)!.split('\n')[Number(line) - 1]?.trim() ?? ''}"`
  )
}

/** Throws if a config's own GLSL does not compile. It is tried on a canvas of its own, so the app's sees nothing of it. */
export function checkShader(config: Patch, at = ''): void {
  if (!config.shader) return
  renderer ??= new WebGLRenderer({ canvas: new OffscreenCanvas(1, 1) })
  let fault: string | undefined
  renderer.debug.onShaderError = (gl, program, vertex, fragment) => {
    fault ??= faultOf(gl, vertex) ?? faultOf(gl, fragment) ?? gl.getProgramInfoLog(program)!.trim()
  }
  const field = webglAdapter.createField(fullKit)
  field.configure(fullKit.resolve(fullKit.read({ ...splitLayer(config).config, simulate: undefined })))
  const view = webglAdapter.createView(field, { report() {}, invalidate() {} })
  const [scene, camera] = [new Scene().add(view.mesh), new PerspectiveCamera()]
  try {
    view.update(renderer, scene, camera)
    renderer.compile(scene, camera)
    // three looks at a program's log when it is first used.
    for (const program of renderer.info.programs!) program.getUniforms()
  } finally {
    view.dispose()
  }
  if (fault !== undefined) throw new ParticleConfigError(`${at}shader`, `the GLSL does not compile: ${fault}`)
}
