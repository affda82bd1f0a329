const inKit = ({ url }) => url.includes('particle-kit')
const label = (frame) =>
  `${frame.functionName || '(anonymous)'}:${frame.lineNumber + 1}${inKit(frame) ? ' (kit)' : ''}`

function add(sums, name, amount) {
  if (amount > 0) sums.set(name, (sums.get(name) ?? 0) + amount)
}

const largestFirst = (sums) => [...sums].sort((a, b) => b[1] - a[1])

/**
 * Bytes allocated in a frame, by V8's sampling heap profiler: `all` of the page's, the `kit`'s, and the kit's `sites`.
 * The kit's include what is allocated by the functions that it calls, three's too.
 */
export async function allocations({ call, devtools }, limits) {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  const { length: frames } = await call('frames', limits)
  const { profile } = await devtools.send('HeapProfiler.stopSampling')
  const sites = new Map()
  let all = 0
  const visit = ({ callFrame, selfSize, children }, caller, belowKit) => {
    const frame = callFrame.url ? callFrame : caller
    all += selfSize / frames
    if (belowKit || inKit(frame)) add(sites, label(frame), selfSize / frames)
    for (const child of children) visit(child, frame, belowKit || inKit(frame))
  }
  visit(profile.head, profile.head.callFrame, false)
  return { all, kit: [...sites.values()].reduce((sum, bytes) => sum + bytes, 0), sites: largestFirst(sites) }
}

/** The share of the timed frames that is spent in each function itself, by V8's sampling profiler. */
export async function hotSpots({ call, devtools }, limits) {
  await devtools.send('Profiler.enable')
  await devtools.send('Profiler.setSamplingInterval', { interval: 200 })
  await devtools.send('Profiler.start')
  await call('frames', limits)
  const { profile } = await devtools.send('Profiler.stop')
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]))
  const hits = new Map()
  let total = 0
  const visit = ({ callFrame, hitCount, children = [] }, belowTimed) => {
    const timed = belowTimed || callFrame.functionName === 'timed'
    if (callFrame.functionName === 'drain') return
    if (timed) add(hits, label(callFrame), hitCount)
    if (timed) total += hitCount
    for (const id of children) visit(nodes.get(id), timed)
  }
  visit(profile.nodes[0], false)
  return largestFirst(hits).map(([where, count]) => [where, count / total])
}
