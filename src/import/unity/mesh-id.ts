// Since 2019 Unity names a model's mesh by the XXH64 hash of its type and name.

const [P1, P2, P3, P4, P5] = [
  0x9e3779b185ebca87n,
  0xc2b2ae3d27d4eb4fn,
  0x165667b19e3779f9n,
  0x85ebca77c2b2ae63n,
  0x27d4eb2f165667c5n,
]

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value)
const rotate = (value: bigint, by: bigint): bigint => wrap((value << by) | (wrap(value) >> (64n - by)))
const round = (sum: bigint, lane: bigint): bigint => wrap(rotate(sum + lane * P2, 31n) * P1)

function xxh64(bytes: Uint8Array): bigint {
  const view = new DataView(bytes.buffer)
  const { length } = bytes
  let [at, hash] = [0, P5]
  if (length >= 32) {
    let sums = [P1 + P2, P2, 0n, -P1]
    for (; at + 32 <= length; at += 32)
      sums = sums.map((sum, i) => round(sum, view.getBigUint64(at + 8 * i, true)))
    hash = sums.reduce((total, sum, i) => total + rotate(sum, [1n, 7n, 12n, 18n][i]), 0n)
    for (const sum of sums) hash = (hash ^ round(0n, sum)) * P1 + P4
  }
  hash += BigInt(length)
  for (; at + 8 <= length; at += 8)
    hash = rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * P1 + P4
  for (; at + 4 <= length; at += 4)
    hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * P1), 23n) * P2 + P3
  for (; at < length; at++) hash = rotate(hash ^ (BigInt(bytes[at]) * P5), 11n) * P1
  const mix = (value: bigint, by: bigint): bigint => value ^ (wrap(value) >> by)
  return mix(mix(mix(hash, 33n) * P2, 29n) * P3, 32n)
}

/** The fileID of the first mesh of this name in a model. */
export const meshId = (name: string): string =>
  String(BigInt.asIntN(64, xxh64(new TextEncoder().encode(`Type:Mesh->${name}0`))))
