/** Of rising totals, the index of the first that is above `along` times the last; or else the last. */
export function firstAbove(totals: Float32Array | Float64Array, share: { along: number }): number {
  const wanted = share.along * totals[totals.length - 1]
  let first = 0
  for (let last = totals.length - 1; first < last;) {
    const middle = (first + last) >> 1
    if (totals[middle] > wanted) last = middle
    else first = middle + 1
  }
  return first
}
