import type { InstancedMesh, Object3D } from 'three'
import { FieldControls } from '../../playback/field-controls.js'
import type { ParticleHandle } from '../../playback/handle.js'
import { TunedConfig } from '../../playback/tuned-config.js'
import { ParticleMesh } from '../../render/particles/particle-mesh.js'
import type { Tunable } from '../../store/tunable.js'
import type { NodeProps } from '../props.js'
import type { NodeContext } from './context.js'
import { FieldHost } from './field-host.js'
import { withHandle } from './handle.js'
import { ParticleNode } from './particle-node.js'

/** A `<ParticleField>`'s ref: its `InstancedMesh`, with the handle's methods. */
export type ParticleFieldRef = InstancedMesh & ParticleHandle & { readonly field: InstancedMesh }

const isDrawing = (child: Object3D): boolean => child instanceof ParticleMesh

export class FieldNode extends ParticleNode {
  readonly host: FieldHost = new FieldHost(this, new TunedConfig(this.context.kit, this.report))
  readonly object: ParticleFieldRef = withHandle(withHandle(this.host.view.mesh, this.handle), {
    field: this.host.view.mesh,
  })
  readonly controls = new FieldControls(this.host.field, this.context.scheduler)
  override hosts = [this.host]

  update(props: NodeProps, context: NodeContext, hasChildren: boolean): void {
    this.accept(props, context)
    this.host.role = hasChildren ? 'parent' : 'field'
    this.host.tuned.write(props.written, props.name ? [props.name] : [])
    this.committed()
  }

  sync(inFrame: boolean): void {
    if (this.mounted && !inFrame) this.host.enter({ name: this.props.name })
    this.host.sync(inFrame)
  }

  override afterSteps(): void {
    super.afterSteps()
    const { fed, role, field } = this.host
    if (fed || role !== 'parent' || field.config.count === 0 || this.object.children.every(isDrawing)) return
    field.warn(
      'count makes nothing here: a field with children hands it down to its emitters, and this one has none; add an <Emitter /> inside it, or put the other children beside it',
    )
  }

  set(patch: unknown): void {
    this.host.set(patch)
  }

  teleport(): void {
    this.host.field.own.teleport()
  }

  protected tunables(): Tunable[] {
    const { host } = this
    return host.tuned.names.map((name) => this.tunable('field', name, host.tuned, () => host))
  }
}
