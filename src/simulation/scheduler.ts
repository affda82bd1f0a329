import { ParticleConfigError, show } from '../values/error.js'
import { Link } from '../features/motion/sub-emitters/link.js'
import type { Field } from './field.js'
import { Group } from './time/group.js'

/** How sub-emitters and emitters find a field. */
export interface Address {
  /** Found from anywhere on the stage. */
  name?: string
  /** The effect that the field is a layer of, and its name there. */
  effect?: object
  layer?: string
}

/** All the fields of one canvas or simulation: it resolves their addresses and runs their clocks. */
export class Scheduler {
  private readonly addresses = new Map<Field, Address>()
  private linked?: Group[]
  private previous: readonly Group[] = []
  private readonly unlink = (): void => (this.linked = undefined)

  /** Adds a field, or changes its address. */
  add(field: Field, address: Address = {}): void {
    this.addresses.set(field, address)
    field.onRelink = this.unlink
    this.unlink()
  }

  remove(field: Field): void {
    this.addresses.delete(field)
    this.unlink()
  }

  /** A layer of the same effect, else the first field with that name. */
  find(name: string, effect?: object): Field | undefined {
    let found: Field | undefined
    for (const [field, address] of this.addresses) {
      if (effect && address.effect === effect && address.layer === name) return field
      if (address.name === name) found ??= field
    }
    return found
  }

  get groups(): readonly Group[] {
    return (this.linked ??= this.link())
  }

  groupOf(field: Field): Group {
    return this.groups.find((group) => group.fields.includes(field)) ?? new Group([field])
  }

  advance(dt: number): void {
    const { groups } = this
    for (let i = 0; i < groups.length; i++) {
      try {
        groups[i].advance(dt)
      } catch (error) {
        // A ref that holds the wrong thing, say, must not stop the other fields.
        groups[i].fields[0].onError(error)
      }
    }
  }

  private link(): Group[] {
    const fields = [...this.addresses.keys()]
    for (const field of fields) {
      const { events, config } = field
      field.sweep()
      events.incoming = []
      events.outgoing = config.subEmitters.map((sub, i) =>
        events.outgoing[i]?.config === sub ? events.outgoing[i] : new Link(field, sub, i),
      )
      events.review()
    }

    const sendersFirst: Field[] = []
    const visit = (field: Field, route: Field[]): void => {
      if (sendersFirst.includes(field)) return
      field.events.outgoing.forEach((link, i) => {
        const target = this.find(link.config.field, this.addresses.get(field)!.effect)
        const cyclic = !!target && route.includes(target)
        if (cyclic) this.refuseCycle(link, i, [...route.slice(route.indexOf(target)), target])
        if ((cyclic ? undefined : target) !== link.target) field.disturb()
        link.target = cyclic ? undefined : target
        link.refused = cyclic
        link.target?.events.incoming.push(link)
        if (link.target) visit(link.target, [...route, link.target])
      })
      sendersFirst.unshift(field)
    }
    fields.forEach((field) => visit(field, [field]))

    const groups: Group[] = []
    const grouped = new Set<Field>()
    for (const field of fields) {
      if (grouped.has(field)) continue
      const joined = new Set([field])
      for (const { events } of joined) {
        for (const { origin, target } of [...events.incoming, ...events.outgoing])
          joined.add(origin).add(target ?? origin)
      }
      joined.forEach((member) => grouped.add(member))
      const members = joined.size > 1 ? sendersFirst.filter((member) => joined.has(member)) : [field]
      // A group that is unchanged keeps its checkpoints.
      const kept = this.previous.find(
        (group) =>
          group.fields.length === members.length && group.fields.every((member, i) => member === members[i]),
      )
      groups.push(kept ?? new Group(members))
    }
    return (this.previous = groups)
  }

  private refuseCycle(link: Link, index: number, cycle: Field[]): void {
    if (link.refused) return
    const names = cycle.map((field) => this.addresses.get(field)!).map(({ layer, name }) => layer ?? name)
    const problem = `${show(link.config.field)} makes a cycle of sub-emitters: ${names.join(' → ')}`
    link.origin.onError(new ParticleConfigError(`subEmitters[${index}].field`, problem))
  }
}
