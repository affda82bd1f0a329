// Which options are shown before they are given a value. All others wait in a menu.
import { outline, type Entries } from '../../config/outline.js'

export const USUAL_OPTIONS = [
  ...['rate', 'bursts', 'duration'],
  ...['shape', 'speed', 'lifetime', 'size', 'color'],
  ...['forces', 'texture', 'blending', 'intensity'],
  ...['sizeOverLife', 'opacityOverLife', 'colorOverLife'],
]

/** Those that it makes sense to give all the layers of an effect. */
export const USUAL_EFFECT_OPTIONS = ['color', 'forces', 'colliders', 'timeScale']

const MAX_USUAL_MEMBERS = 3

/** What every shape has, and few need. */
const RARE_IN_SHAPES =
  /(shape|to)\.\w+\.(position|rotation|scale|direction|randomDirection|randomPosition|order|sweepRate|arc)$/

/** What these are switched on for, though it has no default or comes late in their schema. */
const USUAL_MEMBERS =
  /^(shader\.(vertex|fragment)|(mask|warp)\.texture|(trail|ribbon)\.width|(overDuration|bySpeed)\.(size|opacity|color)|overDuration\.rate|flipbook\.rect\.height|light\.color|subEmitters\.count)$/

/** The members that an object needs, and its first few that have a default. */
export function isUsualMember(topic: string, entries: Entries, key: string): boolean {
  if (USUAL_MEMBERS.test(`${topic}.${key}`)) return true
  if (topic === 'flipbook') return key === 'columns' || key === 'rows'
  const plain = Object.keys(entries).filter((each) => {
    const { optional, fallback } = outline(entries[each])
    return !optional || ((fallback ?? null) !== null && !RARE_IN_SHAPES.test(`${topic}.${each}`))
  })
  return !outline(entries[key]).optional || plain.slice(0, MAX_USUAL_MEMBERS).includes(key)
}
