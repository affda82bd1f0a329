import type { Draft } from '../layer/draft.js'
import { ancestry, type Tree } from './tree.js'

/** What else may show in a prefab, by class. */
const SHOWN: Record<number, string> = {
  23: 'MeshRenderer',
  26: 'ParticleRenderer',
  95: 'Animator',
  96: 'TrailRenderer',
  108: 'Light',
  111: 'Animation',
  119: 'Projector',
  120: 'LineRenderer',
  137: 'SkinnedMeshRenderer',
  212: 'SpriteRenderer',
  320: 'PlayableDirector',
  2083052967: 'VisualEffect',
}

/** An effect is only the particle systems of its prefab. This names the rest. */
export function noteOtherComponents(tree: Tree, whole: Draft): void {
  const carried = tree
    .systems()
    .map(({ system }) => system.fields.module('LightsModule')?.get('light').target)
  for (const component of tree.objects) {
    const kind = SHOWN[component.classId]
    const node = kind && !carried.includes(component) && tree.nodeOf(component)
    if (node && component.fields.flag('m_Enabled', true) && ancestry(node).every(({ on }) => on))
      whole.approximated(
        kind,
        `The ${kind} of "${node.name}" is no particle system, and is left to your scene.`,
      )
  }
}
