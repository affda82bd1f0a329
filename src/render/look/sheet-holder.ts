import { LinearFilter, NearestFilter } from 'three'
import type { TextureValue } from '../../config/texture.js'
import type { Field } from '../../simulation/field.js'
import type { SpriteName } from '../../sprites/table.js'
import type { ViewHost } from '../field-view.js'
import { createShares, type Share } from './share.js'
import { Sheet } from './sheet.js'

const shareSheet = /* @__PURE__ */ createShares<unknown, Sheet>()
/** Painting is slow, so a built-in sprite keeps its pixels when its last holder has freed it on the GPU. */
const painted: Partial<Record<SpriteName, Sheet>> = {}

function claim(value: NonNullable<TextureValue>): Share<Sheet> {
  if (typeof value === 'string' || 'isTexture' in value) return shareSheet(value, () => new Sheet(value))
  const sheet = (painted[value.sprite] ??= new Sheet(value))
  return shareSheet(sheet, () => sheet)
}

/** Follows a field's `texture`. The picture that was there stays until the next one has arrived. */
export class SheetHolder {
  private value: TextureValue = null
  private shown?: Share<Sheet>
  private awaited?: Share<Sheet>
  private readonly wake = (): void => this.host.invalidate()

  constructor(
    private readonly field: Pick<Field, 'warn'>,
    private readonly host: ViewHost,
  ) {}

  /** Once a frame. Returns the sheet to draw with, or undefined for the disc. */
  update(value: TextureValue): Sheet | undefined {
    if (value !== this.value) {
      this.value = value
      this.wait(value ? claim(value) : undefined)
      if (!value) this.show()
    }
    const { awaited } = this
    awaited?.value.refresh()
    if (awaited?.value.error) {
      this.host.report(awaited.value.error)
      this.wait()
      this.show()
    } else if (awaited?.value.texture) {
      const { generateMipmaps, mipmaps, minFilter } = awaited.value.texture
      if (minFilter === LinearFilter || minFilter === NearestFilter || !(generateMipmaps || mipmaps?.length))
        this.field.warn(
          'texture has no mipmaps, so distant particles will sparkle; set generateMipmaps and a mipmap minFilter',
        )
      awaited.value.listeners.delete(this.wake)
      this.awaited = undefined
      this.show(awaited)
    }
    this.shown?.value.refresh()
    return this.shown?.value
  }

  dispose(): void {
    this.update(null)
  }

  private wait(next?: Share<Sheet>): void {
    this.awaited?.value.listeners.delete(this.wake)
    this.awaited?.release()
    this.awaited = next
    next?.value.listeners.add(this.wake)
  }

  private show(next?: Share<Sheet>): void {
    this.shown?.release()
    this.shown = next
  }
}
