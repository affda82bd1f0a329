const layers = (count, make) =>
  Array.from({ length: count }, (_, i) => ({ name: `l${i}`, ...make(i, i < count - 1 && `l${i + 1}`) }))
const stirred = { count: 100_000, forces: [{ type: 'turbulence' }] }
const links = (field, ...each) => (field ? each.map((link) => ({ field, ...link })) : [])

export const effects = {
  'a prewarm that is too long': layers(1, () => ({ ...stirred, prewarm: 600 })),
  'a prewarm spread over 64 layers': layers(64, () => ({ ...stirred, count: 20_000, prewarm: 100 })),
  'a time spread over 64 layers': layers(64, () => ({ ...stirred, count: 20_000, time: 100 })),
  'a chain of 40 layers with two links each': layers(40, (i, next) => ({
    rate: 0,
    subEmitters: links(next, { on: 'death' }, { on: 'birth' }),
  })),
  'the same chain, set off': layers(40, (i, next) => ({
    rate: i ? 0 : 60,
    subEmitters: links(next, { on: 'birth' }, { on: 'birth' }),
  })),
  'a chain with a fan-out of 100': layers(12, (i, next) => ({
    rate: i ? 0 : 60,
    subEmitters: links(next, { on: 'birth', count: 100 }),
  })),
  'a chain of plays': layers(12, (i, next) => ({
    bursts: [{ count: 100 }],
    subEmitters: links(next, { on: 'birth', play: true }),
  })),
  'a tiny timestep at a high timeScale': layers(1, () => ({ ...stirred, timestep: 0.0001, timeScale: 100 })),
  'a thousand updates a second': layers(2, (i, next) => ({
    count: i ? 0 : 500_000,
    subEmitters: links(next, ...Array(20).fill({ on: 'update', rate: 1000 })),
  })),
  '64 layers of the largest capacity': layers(64, () => ({ capacity: 5_000_000 })),
  '64 layers that grow, with long trails': layers(64, () => ({
    rate: 1e9,
    lifetime: 99,
    trail: { segments: 32 },
  })),
}
