import { colors, FONT, PANEL_WIDTH } from '../styles.js'

const left = 'left: calc(100% * var(--at) / var(--length))'
const spanning = `position: absolute; ${left}; width: calc(100% * (var(--to) - var(--at)) / var(--length))`
const tint = (alpha: number): string => `oklch(0.74 0.13 var(--hue) / ${alpha})`

export const timelineStyles = `
.rpk-timeline { container-type: inline-size; user-select: none }
.rpk-timeline, .rpk-timeline * { box-sizing: border-box }
.rpk-dock {
  position: fixed; inset: auto ${PANEL_WIDTH + 20}px 10px 10px; z-index: 1000; padding: 8px 6px 8px 10px;
  border-radius: 10px; background: ${colors.elevation2}; box-shadow: 0 0 9px #0008; font: 11px/1.3 ${FONT};
}
.rpk-tools { position: relative; gap: 6px 16px; padding-right: 28px }
.rpk .rpk-tools .rpk-button:not(.rpk-icon) { flex: none; padding: 0 8px }
.rpk .rpk-tools > .rpk-icon { position: absolute; top: 0; right: 0; background: none }
.rpk-transport output { min-width: 15ch; padding-left: 6px; color: ${colors.highlight3}; white-space: nowrap; font-variant-numeric: tabular-nums }
.rpk-rows { position: relative; max-height: 38vh; margin-top: 6px; overflow: hidden auto; scrollbar-width: thin }
.rpk-timeline-row { display: grid; grid-template-columns: min(220px, 52%) 1fr; gap: 12px; height: 22px; padding-right: 10px; border-radius: 4px }
.rpk-timeline-row:hover:not(.rpk-ruler) { background: #ffffff08 }
.rpk-timeline-row[data-chosen='true']:not(.rpk-ruler) { background: ${colors.accent2}33; color: ${colors.highlight3} }
.rpk-timeline-row[data-dropping='true'] { outline: 1px dashed ${colors.accent3}; outline-offset: -1px }
.rpk-timeline-row[data-hidden='true'] :is(.rpk-target, .rpk-lane > div) { opacity: 0.35 }
.rpk-name { display: flex; align-items: center; min-width: 0 }
.rpk .rpk-name .rpk-button { flex: 0 0 20px; width: 20px; height: 18px; padding: 0; color: ${colors.highlight1} }
.rpk .rpk-name .rpk-button:not(:hover, [aria-pressed='true']) { background: none }
.rpk .rpk-name .rpk-button:is(:hover, [aria-pressed='true']) { color: white }
.rpk .rpk-target { display: flex; flex: 1; align-items: center; gap: 6px; min-width: 0; height: 22px; padding: 0 6px }
.rpk-name:not(.rpk-layer) { padding-right: 40px; color: ${colors.highlight3} }
.rpk-layer .rpk-target::before { content: ''; flex: 0 0 8px; height: 8px; margin-left: 6px; border-radius: 2px; background: ${tint(1)} }
.rpk-target span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.rpk-target [data-tuned='true']::after { content: ' •'; color: ${colors.vivid1} }
.rpk-target small, .rpk-target data { font-size: 10px; color: ${colors.highlight1}; white-space: nowrap }
.rpk-target data { margin-left: auto; font-variant-numeric: tabular-nums }
.rpk .rpk-rename { flex: 1; width: 0; height: 20px; margin-left: 20px }
.rpk-lane { position: relative; min-width: 0; touch-action: none }
.rpk-ruler { position: sticky; top: 0; z-index: 3; background: ${colors.elevation2}f8; line-height: 20px }
.rpk-ruler > span { padding-left: 6px; font-size: 10px }
.rpk-ruler .rpk-lane { border-bottom: 1px solid ${colors.elevation3} }
.rpk-ruler small { position: absolute; ${left}; bottom: 0; padding-left: 3px; border-left: 1px solid ${colors.elevation3}; font-size: 10px; line-height: 16px; color: ${colors.highlight1} }
.rpk-ruler input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; appearance: none; opacity: 0; cursor: ew-resize }
.rpk-ruler input::-webkit-slider-thumb { appearance: none; width: 1px; height: 22px }
.rpk-ruler input::-moz-range-thumb { width: 1px; border: 0 }
.rpk-ruler .rpk-lane:has(:focus-visible) { border-color: ${colors.accent3} }
.rpk-playhead { position: absolute; z-index: 2; inset: 0 auto 0 calc(100% * min(1, var(--now, 0) / var(--length))); width: 1px; background: white; pointer-events: none }
.rpk-ruler .rpk-playhead::before { content: ''; position: absolute; top: 0; left: -4px; width: 9px; height: 10px; background: white; clip-path: polygon(0 0, 100% 0, 100% 55%, 50% 100%, 0 55%) }
.rpk-wait { ${spanning}; top: 10px; border-top: 1px dashed ${tint(0.6)} }
.rpk-alive, .rpk-bar, .rpk-fed, .rpk-repeat { ${spanning}; top: 4px; height: 14px; border-radius: 3px }
.rpk-alive { background: linear-gradient(to right, ${tint(0.4)}, ${tint(0.14)}) }
.rpk-bar { min-width: 3px; background: ${tint(0.9)} }
.rpk-hollow { background: none; box-shadow: inset 0 0 0 1px ${tint(0.9)} }
.rpk-repeat { box-shadow: inset 0 0 0 1px ${tint(0.35)} }
.rpk-fed { background: repeating-linear-gradient(120deg, ${tint(0.6)} 0 3px, transparent 0 6px) }
.rpk-lane [role='slider'] { cursor: grab }
.rpk-lane [role='slider']:focus-visible { outline: 1px solid white }
.rpk-lane .rpk-edge { position: absolute; ${left}; top: 4px; width: 10px; height: 14px; margin-left: -8px; cursor: ew-resize; background: linear-gradient(#fffb 0 0) 3px center / 2px 8px no-repeat }
.rpk-burst { position: absolute; z-index: 1; ${left}; top: 6px; width: 10px; height: 10px; margin-left: -5px; rotate: 45deg; border: 1.5px solid white; border-radius: 2px; background: ${tint(1)} }
.rpk-cycle { scale: 0.6; pointer-events: none }
.rpk .rpk-empty { margin: 0 }
@container (width < 480px) { .rpk-ruler small:nth-child(even) { color: transparent } .rpk-tools { column-gap: 8px } }
`
