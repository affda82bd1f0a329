import { ParticleConfigError, show } from '../values/error.js'
import type { Budget } from './budget.js'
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
  private groupsByField = new Map<AnyField, FieldGroup>()
  private budgets: readonly Budget[] = []
  /** The fields with each name, and the layers of each effect, in the order in which they came. */
  private readonly byKey = new Map<string | object, Set<AnyField>>()
  private readonly frame = { dt: 0.5 }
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
    this.unindex(field)
    this.addresses.set(field, address)
    for (const key of [address.name, address.effect])
      if (key) this.byKey.set(key, (this.byKey.get(key) ?? new Set<AnyField>()).add(field))
    this.linked = undefined
  }

  remove(field: AnyField): void {
    this.unindex(field)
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
    for (const field of (effect && this.byKey.get(effect)) ?? [])
      if (this.addresses.get(field)!.layer === name) return field
    const named = [...(this.byKey.get(name) ?? [])]
    if (named.filter((field) => this.addresses.get(field)!.object?.parent).length > 1)
      named[0].warn(
        `more than one field is named ${show(name)}, and the first gets all that is sent to that name; give each a name of its own, or use a ref`,
      )
    return named[0]
  }

  get groups(): readonly FieldGroup[] {
    return (this.linked ??= this.link())
  }

  groupOf(field: AnyField): FieldGroup {
    this.linked ??= this.link()
    return this.groupsByField.get(field) ?? new FieldGroup([field])
  }

  /** The groups that `rests` picks take in what has changed, but no time. */
  advance(dt: number, rests?: (group: FieldGroup) => boolean): void {
    const { groups, running, actions } = this
    this.waiting = actions
    this.frame.dt = dt
    for (let i = 0; i < this.budgets.length; i++) this.budgets[i].refill(this.frame)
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

  private unindex(field: AnyField): void {
    const { name, effect } = this.addresses.get(field) ?? {}
    for (const key of [name, effect]) {
      const fields = key && this.byKey.get(key)
      if (fields && fields.delete(field) && fields.size === 0) this.byKey.delete(key)
    }
  }

  private link(): FieldGroup[] {
    const fields = [...this.addresses.keys()]
    const incoming = new Map(fields.map((field) => [field, [] as Link<AnyField>[]]))
    const sendersLast = new Set<AnyField>()
    const visit = (field: AnyField, route: AnyField[]): void => {
      if (sendersLast.has(field)) return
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
      sendersLast.add(field)
    }
    for (const field of fields) visit(field, [field])
    const order = new Map([...sendersLast].reverse().map((field, i) => [field, i]))
    for (const field of order.keys()) {
      const links = incoming.get(field)!
      const { effect } = this.addresses.get(field)!
      const drives = ({ config, origin }: Link<AnyField>): boolean =>
        config.play && !!effect && this.addresses.get(origin)!.effect === effect
      field.setIncoming(links, links.some(drives))
      this.seen.set(field, field.links)
    }

    const groups: FieldGroup[] = []
    const grouped = new Map<AnyField, FieldGroup>()
    for (const field of fields) {
      if (grouped.has(field)) continue
      const joined = new Set([field])
      for (const member of joined) {
        for (const { origin, target } of [...member.incoming, ...member.links])
          joined.add(origin).add(target ?? origin)
      }
      const members = [...joined].sort((a, b) => order.get(a)! - order.get(b)!)
      // A group that is unchanged keeps its checkpoints.
      const before = this.groupsByField.get(field)
      const kept =
        before?.fields.length === members.length && before.fields.every((member, i) => member === members[i])
      const group = kept ? before : new FieldGroup(members)
      for (const member of members) grouped.set(member, group)
      groups.push(group)
    }
    this.groupsByField = grouped
    this.budgets = [...new Set(fields.map(({ budget }) => budget))]
    return groups
  }

  private refuseCycle(link: Link<AnyField>, index: number, cycle: AnyField[]): void {
    if (link.refused) return
    const names = cycle.map((field) => this.addresses.get(field)!).map(({ layer, name }) => layer ?? name)
    const problem = `${show(link.config.field)} makes a cycle of sub-emitters: ${names.join(' → ')}`
    link.origin.report(new ParticleConfigError(`subEmitters[${index}].field`, problem))
  }
}
