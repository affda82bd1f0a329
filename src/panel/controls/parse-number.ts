import { show } from '../../values/error.js'
import { levaEvaluate } from '../leva-internals.js'

/** A number as people type it: with a decimal comma, as a sum, with `pi`, or in degrees. Throws rather than guess. */
export function parseNumber(typed: string, label: string): number {
  const refuse = (problem: string): never => {
    throw new Error(`${label}: ${show(typed)} ${problem}`)
  }
  if (/(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)/.test(typed))
    refuse('could be thousands or a fraction; leave out the comma, or use a point')
  const [, sum, degrees] = /^(.*?)\s*(°|deg)?$/is.exec(typed.trim())!
  const plain = sum
    .replaceAll(',', '.')
    .replaceAll('−', '-')
    .replace(/(?<!\d)\./g, '0.')
    .replace(/(\d?)\s*(pi|π)/gi, (_, digit: string) => `${digit && `${digit}*`}${Math.PI}`)
  const value = !plain || /[\d.]\s+[\d.]/.test(plain) ? NaN : levaEvaluate(plain)
  if (!Number.isFinite(value)) refuse('is not a number')
  return degrees ? (value * Math.PI) / 180 : value
}
