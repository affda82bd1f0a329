import type { Birth, Module, ModuleContext } from '../../../simulation/module.js'
import type { Column } from '../../../simulation/pool/ring.js'
import { CarryDisplacement } from './displacement.js'
import { attributesOf, type CarryLaw } from './law.js'

/** The columns that have been filled in for the particles that were alive when they were added. */
const filled = /* @__PURE__ */ new WeakSet<Column>()

/** Gives each particle its emitter's matrix, and says where it is drawn. */
export class CarryModule implements Module {
  readonly displacement: CarryDisplacement
  private readonly columns: Column[]

  constructor(
    readonly law: CarryLaw,
    { pool, drawn, pose }: ModuleContext,
  ) {
    this.displacement = new CarryDisplacement(law, pool, drawn)
    this.columns = attributesOf(law).flatMap((attribute) => pool.column(attribute) ?? [])
    this.columns.forEach((column, i) => {
      if (!filled.has(column)) column.floats.fill(i < 12 ? pose[i + Math.floor(i / 3)] : 0)
      filled.add(column)
    })
  }

  born({ slot, matrix }: Birth): void {
    const { columns } = this
    // After the twelve numbers of the matrix comes the heading, which is 0 until the first step.
    for (let i = 0; i < columns.length; i++) columns[i].floats[slot] = i < 12 ? matrix[i + ((i / 3) | 0)] : 0
  }
}
