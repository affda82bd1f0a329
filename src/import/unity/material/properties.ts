import type { Vec2 } from '../../../values/numbers.js'
import { baseName, extensionOf } from '../../file-set.js'
import type { Rgba } from '../../layer/tint.js'
import { Fields } from '../fields.js'
import type { Project } from '../project.js'
import { readColor } from '../values.js'

const MATERIAL = 21
const DEEPEST_VARIANT = 16

export interface TextureSlot {
  texture: Fields
  scale: Vec2
  offset: Vec2
}

/** A list of one-key maps, or of `first` and `second` pairs. */
function named(list: Fields): [string, Fields][] {
  const items = list.keys().length > 0 ? [list] : list.list()
  return items.flatMap((item): [string, Fields][] => {
    const pair = item.has('data') ? item.get('data') : item
    if (!pair.has('first')) return pair.keys().map((key) => [key, pair.get(key)])
    return [[pair.get('first').text() || pair.get('first').get('name').text(), pair.get('second')]]
  })
}

/** What a material has saved. That includes the properties of every shader that it once had. */
export class Properties {
  readonly shader: Fields
  readonly name: string
  /** Below 0 where the shader's own is used. */
  readonly queue: number
  private readonly keywords: Set<string>
  private readonly values: Map<string, Fields>
  readonly textureNames: string[]
  readonly colorNames: string[]

  private constructor(material: Fields, parent?: Properties) {
    const saved = material.get('m_SavedProperties')
    const lists = ['m_TexEnvs', 'm_Floats', 'm_Ints', 'm_Colors'].map((key) => named(saved.get(key)))
    this.shader = material.get('m_Shader')
    this.name = material.get('m_Name').text()
    this.queue = material.number('m_CustomRenderQueue', -1)
    const keywords = material.get('m_ValidKeywords', 'm_ShaderKeywords')
    this.keywords = new Set([keywords, ...keywords.list()].flatMap((each) => each.text().split(/\s+/)))
    this.values = new Map([...(parent?.values ?? []), ...lists.flat()])
    this.textureNames = [...(parent?.textureNames ?? []), ...lists[0].map(([name]) => name)]
    this.colorNames = [...(parent?.colorNames ?? []), ...lists[3].map(([name]) => name)]
  }

  static read(project: Project, reference: Fields): Promise<Properties> {
    const load = (): Promise<Properties> => Properties.load(project, reference)
    return reference.guid ? project.once(`material ${reference.guid} ${reference.fileId}`, load) : load()
  }

  /** A variant has only what differs from its `m_Parent`. */
  private static async load(project: Project, reference: Fields, depth = 0): Promise<Properties> {
    const path = (reference.guid && project.pathOf(reference.guid)) || ''
    // Unity makes a material for each graph as it imports it, and saves it nowhere.
    if (extensionOf(path) === 'shadergraph')
      return new Properties(new Fields({ m_Name: baseName(path), m_Shader: reference }))
    if (/^(fbx|obj|dae|blend)$/.test(extensionOf(path)))
      throw new Error(`the material lies within the model ${baseName(path)}; in Unity, extract it`)
    const material = await project.object(reference, MATERIAL, 'material')
    const parent = material.get('m_Parent')
    if (depth > DEEPEST_VARIANT)
      throw new Error(`the material ${material.get('m_Name').text()} is a variant of itself`)
    return new Properties(
      material,
      parent.fileId ? await Properties.load(project, parent, depth + 1) : undefined,
    )
  }

  has(name: string): boolean {
    return this.values.has(name)
  }

  keyword(name: string): boolean {
    return this.keywords.has(name)
  }

  float(name: string, fallback = 0): number {
    const value = this.values.get(name)?.value(fallback) ?? fallback
    return Number.isFinite(value) ? value : fallback
  }

  color(name: string, fallback: Rgba = [1, 1, 1, 1]): Rgba {
    const color = this.values.get(name)
    return color?.keys().length ? readColor(color) : fallback
  }

  /** Undefined where no texture is set. */
  slot(name: string): TextureSlot | undefined {
    const slot = this.values.get(name)
    if (!slot?.get('m_Texture').fileId) return undefined
    const [[sx, sy], [ox, oy]] = [slot.vector('m_Scale', 1), slot.vector('m_Offset')]
    return { texture: slot.get('m_Texture'), scale: [sx, sy], offset: [ox, oy] }
  }
}
