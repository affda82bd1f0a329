// A particle's owner is 16 bits: which source gave it, and whether it is a member of that source's standing population.

/** The owner of a slot that holds no particle. */
export const FREE = 0xffff

/** The owner of a particle that no source keeps count of. No source has its `sourceIndex`. */
export const NOBODY = 0xfffe

export const ownerOf = (sourceIndex: number, member: boolean): number => 2 * sourceIndex + (member ? 1 : 0)

export const sourceIndex = (owner: number): number => owner >> 1

export const isMember = (owner: number): boolean => (owner & 1) === 1
