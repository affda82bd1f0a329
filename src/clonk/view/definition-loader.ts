import type { Object3D } from 'three'
import { InheritedLayers } from '../../render/particles/inherited-layers.js'
import { createWarner } from '../../values/warn.js'
import type { ParsedDefinition } from '../definition/parse.js'
import type { Engine } from '../world/engine.js'
import { loadDefinition, type LoadedDefinition } from './load.js'
import { PopulationView, type ViewContext } from './population-view.js'
import { labelOf, samePair, type ClonkFilePair } from './sources.js'

interface Entry {
  pair: ClonkFilePair
  abort: AbortController
  /** Never rejects: a failure is reported and gives nothing. */
  loading: Promise<LoadedDefinition | undefined>
}

/** Keeps an engine's definitions, and their meshes, in step with a list of files. */
export class DefinitionLoader {
  /** Whether any list has finished loading. */
  ready = false
  readonly views = new Map<LoadedDefinition, PopulationView>()
  private entries: Entry[] | undefined
  private readonly warn = createWarner()

  constructor(
    private readonly engine: Engine,
    private readonly parent: Object3D,
    private readonly context: ViewContext,
  ) {}

  /** Loads the pairs that are new and then swaps the list in at once. What is in both lists keeps its particles. */
  show(pairs: ClonkFilePair[], onLoad: (definitions: ParsedDefinition[]) => void): void {
    const before = this.entries
    if (before?.length === pairs.length && pairs.every((pair, i) => samePair(pair, before[i].pair))) return
    const entries = pairs.map((pair) => before?.find((old) => samePair(old.pair, pair)) ?? this.load(pair))
    this.entries = entries
    for (const entry of before ?? []) if (!entries.includes(entry)) entry.abort.abort()
    Promise.all(entries.map(({ loading }) => loading))
      .then((results) => {
        if (this.entries !== entries) return
        const byName = new Map(
          results.flatMap((loaded) => (loaded ? [[loaded.kind.definition.name, loaded]] : [])),
        )
        this.install([...byName.values()])
        this.ready = true
        onLoad([...byName.values()].map(({ parsed }) => parsed))
      })
      .catch(this.context.report)
  }

  dispose(): void {
    for (const { abort } of this.entries ?? []) abort.abort()
    this.entries = undefined
    this.ready = false
    this.install([])
  }

  private load(pair: ClonkFilePair): Entry {
    const abort = new AbortController()
    const loading = loadDefinition(pair, abort.signal).then(
      (loaded) => {
        for (const warning of loaded.parsed.warnings) this.warn(`${labelOf(pair.definition)}, ${warning}`)
        return loaded
      },
      (error: unknown) => void (abort.signal.aborted || this.context.report(error)),
    )
    return { pair, abort, loading }
  }

  private install(wanted: LoadedDefinition[]): void {
    const { engine, views } = this
    for (const [loaded, view] of views) {
      if (wanted.includes(loaded)) continue
      engine.undefine(view.population)
      view.dispose()
      views.delete(loaded)
    }
    for (const loaded of wanted) {
      if (views.has(loaded)) continue
      const view = new PopulationView(engine.define(loaded.kind), loaded.image, this.context)
      views.set(loaded, view)
      view.mesh.layers = new InheritedLayers(this.parent)
      this.parent.add(view.mesh)
    }
  }
}
