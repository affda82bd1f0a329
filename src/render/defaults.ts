/** Properties that the kit keeps in step with something, and that a user may set too. The later change wins. */
export class Defaults<Target extends object> {
  private readonly given: Partial<Target> = {}

  constructor(
    readonly target: Target,
    private readonly keys: readonly (keyof Target)[],
  ) {
    for (const key of keys) this.given[key] = target[key]
  }

  /** Takes over the values of `source` that have changed since the last call. */
  follow(source: Target): void {
    const { keys, given, target } = this
    for (let i = 0; i < keys.length; i++)
      if (source[keys[i]] !== given[keys[i]]) target[keys[i]] = given[keys[i]] = source[keys[i]]
  }

  /** The same, for the values that `write` sets on the target itself. */
  apply(write: () => void): void {
    const { keys, given, target } = this
    const own = keys.map((key) => target[key])
    Object.assign(target, given)
    write()
    keys.forEach((key, i) => {
      if (target[key] === given[key]) target[key] = own[i]
      else given[key] = target[key]
    })
  }
}
