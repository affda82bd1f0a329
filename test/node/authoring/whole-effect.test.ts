import type { EffectConfig } from 'r3f-particle-kit'
import { expect, test } from 'vitest'
import { planChange } from '../../../src/editor/change.js'
import { WholeEffect } from '../../../src/editor/whole-effect.js'
import { effectTargets, listing } from './listing.js'

test('a force that is added to every layer and removed again leaves only the tuning from before', () => {
  const effect: EffectConfig = {
    version: 1,
    layers: [{ name: 'x' }, { name: 'y', forces: [{ type: 'drag' }] }, { name: 'z' }],
  }
  const before = { 'fx/z': { forces: [{ type: 'gravity' }] } }
  let state = listing(effectTargets('fx', effect), before)
  const set = (forces: object[]) => {
    const change = new WholeEffect(state, state.targets[0]).set('forces', forces)
    state = { ...state, ...planChange(state, change).next } as typeof state
  }
  set([{ type: 'wind' }])
  expect(state.overrides['fx/y']).toEqual({ forces: [{ type: 'drag' }, { type: 'wind' }] })
  set([])
  expect(state.overrides).toEqual(before)
})
