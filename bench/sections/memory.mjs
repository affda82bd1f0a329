import { figure, goal } from '../report.mjs'
import { workloads } from '../workloads.mjs'

const cases = {
  '`fountain`': workloads.fountain,
  '`storm`': workloads.storm,
  '`fountain`, sorted by depth': { ...workloads.fountain, props: { sort: 'depth' } },
}

/** The page's JavaScript heap, array buffers and WebAssembly memories after a collection, with a field filled to near its capacity. */
async function bytesHeld(rig, workload, capacity) {
  const page = await rig.open()
  const props = { ...workload.props, capacity }
  await page.call('start', { library: 'kit', workload: { ...workload, live: 0.98 * capacity, props } })
  await page.call('fill')
  await page.devtools.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await page.devtools.send('Runtime.getHeapUsage')
  const wasm = await page.call('wasmBytes')
  await page.close()
  return usedSize + backingStorageSize + wasm
}

/** The difference between two capacities leaves out what a page needs anyway. */
export async function memory(rig) {
  const goals = []
  for (const [name, workload] of Object.entries(cases)) {
    const each =
      ((await bytesHeld(rig, workload, 220_000)) - (await bytesHeld(rig, workload, 20_000))) / 200_000
    goals.push(goal(`Memory a particle: ${name}`, '96 B or less', `${figure(each)} B`, each <= 96))
  }
  return goals
}
