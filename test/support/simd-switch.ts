/** Whether the SIMD step may run, and how often it has. Mock src/simd/step.js with `switched`. */
export const simd = { on: true, uses: 0 }

export async function switched(original) {
  const { step } = await original()
  return { step: (...given) => simd.on && step(...given) && ++simd.uses > 0 }
}
