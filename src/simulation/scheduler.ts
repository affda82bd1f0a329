import { ParticleConfigError, show } from '../values/error.js'
import type { Link } from './events/link.js'
import type { AnyField } from './field.js'
import { FieldGroup } from './time/group.js'

/** How sub-emitters and emitters find a field. */
export interface Address {
  /** Found from anywhere in the scheduler. */
  name?: string
  /** The effect that the field is a layer of, and its name there. */
  effect?: object
  layer?: string
  /** What stands for it in a scene. With no parent it is on its way out, and no rival to one that takes its name. */
  object?: { readonly parent: unknown }
}

/** All the fields of one canvas or simulation: it resolves their addresses and runs their clocks. */
export class Scheduler {
  private readonly addresses = new Map<AnyField, Address>()
  private linked?: FieldGroup[]
  private previous: readonly FieldGroup[] = []
  /** The links of each field when they were last resolved. */
  private readonly seen = new Map<AnyField, unknown>()

  /** While the fields are taking a frame's steps: what waits for all of them to have done so. */
  private waiting?: (() => void)[]
  private readonly actions: (() => void)[] = []

  get running(): boolean {
    return !!this.waiting
  }

  /** Runs an action now or, from a callback, once all the fields have taken this frame's steps. */
  afterSteps(action: () => void): void {
    if (this.waiting) this.waiting.push(action)
    else action()
  }

  /** Adds a field, or changes its address. */
  add(field: AnyField, address: Address = {}): void {
    this.addresses.set(field, address)
    this.linked = undefined
  }

  remove(field: AnyField): void {
    this.addresses.delete(field)
    this.seen.delete(field)
    this.linked = undefined
  }

  /** Call it after configuring a field, whose sub-emitters may have changed. */
  review(field: AnyField): void {
    if (field.links !== this.seen.get(field)) this.linked = undefined
  }

  /** A layer of the same effect, else the first field with that name. */
  find(name: string, effect?: object): AnyField | undefined {
    let found: AnyField | undefined
    let namesakes = 0
    for (const [field, address] of this.addresses) {
      if (effect && address.effect === effect && address.layer === name) return field
      if (address.name !== name) continue
      found ??= field
      if (address.object?.parent) namesakes++
    }
    if (namesakes > 1)
      found!.warn(
        `more than one field is named ${show(name)}, and the first gets all that is sent to that name; give each a name of its own, or use a ref`,
      )
    return found
  }

  get groups(): readonly FieldGroup[] {
    return (this.linked ??= this.link())
  }

  groupOf(field: AnyField): FieldGroup {
    return this.groups.find((group) => group.fields.includes(field)) ?? new FieldGroup([field])
  }

  /** The groups that `rests` picks take in what has changed, but no time. */
  advance(dt: number, rests?: (group: FieldGroup) => boolean): void {
    const { groups, running, actions } = this
    this.waiting = actions
    for (let i = 0; i < groups.length; i++) {
      try {
        groups[i].advance(rests?.(groups[i]) ? 0 : dt)
      } catch (error) {
        // A ref that holds the wrong thing, say, must not stop the other fields.
        groups[i].fields[0].report(error)
      }
    }
    if (running) return
    this.waiting = undefined
    while (actions.length > 0) actions.shift()!()
    for (let i = 0; i < groups.length; i++) groups[i].collectPlays()
  }

  private link(): FieldGroup[] {
    const fields = [...this.addresses.keys()]
    const incoming = new Map(fields.map((field) => [field, [] as Link<AnyField>[]]))
    const sendersFirst: AnyField[] = []
    const visit = (field: AnyField, route: AnyField[]): void => {
      if (sendersFirst.includes(field)) return
      field.links.forEach((link, i) => {
        const found = this.find(link.config.field, this.addresses.get(field)!.effect)
        const cyclic = !!found && route.includes(found)
        if (cyclic) this.refuseCycle(link, i, [...route.slice(route.indexOf(found)), found])
        const target = cyclic ? undefined : found
        if (target !== link.target) field.edit(() => (link.target = target))
        link.refused = cyclic
        if (!target) return
        incoming.get(target)!.push(link)
        visit(target, [...route, target])
      })
      sendersFirst.unshift(field)
    }
    for (const field of fields) visit(field, [field])
    for (const field of fields) {
      const links = incoming.get(field)!
      const { effect } = this.addresses.get(field)!
      const drives = ({ config, origin }: Link<AnyField>): boolean =>
        config.play && !!effect && this.addresses.get(origin)!.effect === effect
      field.setIncoming(links, links.some(drives))
      this.seen.set(field, field.links)
    }

    const groups: FieldGroup[] = []
    const grouped = new Set<AnyField>()
    for (const field of fields) {
      if (grouped.has(field)) continue
      const joined = new Set([field])
      for (const member of joined) {
        for (const { origin, target } of [...member.incoming, ...member.links])
          joined.add(origin).add(target ?? origin)
      }
      joined.forEach((member) => grouped.add(member))
      const members = joined.size > 1 ? sendersFirst.filter((member) => joined.has(member)) : [field]
      // A group that is unchanged keeps its checkpoints.
      const kept = this.previous.find(
        (group) =>
          group.fields.length === members.length && group.fields.every((member, i) => member === members[i]),
      )
      groups.push(kept ?? new FieldGroup(members))
    }
    return (this.previous = groups)
  }

  private refuseCycle(link: Link<AnyField>, index: number, cycle: AnyField[]): void {
    if (link.refused) return
    const names = cycle.map((field) => this.addresses.get(field)!).map(({ layer, name }) => layer ?? name)
    const problem = `${show(link.config.field)} makes a cycle of sub-emitters: ${names.join(' → ')}`
    link.origin.report(new ParticleConfigError(`subEmitters[${index}].field`, problem))
  }
}
