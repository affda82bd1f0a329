import type { InstancedMesh } from 'three'
import { FieldControls, type ParticleHandle } from '../../playback/handle.js'
import type { Tunable } from '../../store/tunable.js'
import { FieldHost } from './field-host.js'
import { withHandle } from './handle.js'
import { ParticleNode, type NodeProps, type Surroundings } from './particle-node.js'
import { TunedConfig } from './tuned-config.js'

/** A `<ParticleField>`'s ref: its `InstancedMesh`, with the handle's methods. */
export type ParticleFieldRef = InstancedMesh & ParticleHandle & { readonly field: InstancedMesh }

export class FieldNode extends ParticleNode {
  readonly host: FieldHost = new FieldHost(this, new TunedConfig(this.report))
  readonly object: ParticleFieldRef = withHandle(withHandle(this.host.view.mesh, this.handle), {
    field: this.host.view.mesh,
  })
  readonly controls = new FieldControls(this.host.field, this.surroundings.stage)
  override hosts = [this.host]

  update(props: NodeProps, surroundings: Surroundings, hasChildren: boolean): void {
    this.accept(props, surroundings)
    this.host.role = hasChildren ? 'parent' : 'field'
    this.host.tuned.write(props.written, props.name ? [props.name] : [])
    this.committed()
  }

  sync(inFrame: boolean): void {
    if (this.mounted && !inFrame) this.host.enter({ name: this.props.name })
    this.host.sync(inFrame)
  }

  protected tunables(): Tunable[] {
    const { host } = this
    return host.tuned.names.map((name) => this.tunable('field', name, host.tuned, () => host))
  }
}
