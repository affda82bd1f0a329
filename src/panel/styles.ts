import { levaColor as color, levaOverrides } from './leva-internals.js'

export const theme = {
  sizes: { rootWidth: '340px', controlWidth: '180px', numberInputMinWidth: '30px' },
  space: { rowGap: '4px' },
  colors: { highlight1: '#8c92a4', highlight2: '#aab0c0' },
}

const thumb = `width: 8px; height: 16px; border: 0; border-radius: 2px; background: ${color('accent2')}`

export const styles = `
${levaOverrides}
.rpk { color: ${color('highlight2')}; color-scheme: dark; line-height: 1.3; text-align: left }
.rpk-row :is(input, select, button), .rpk-key { scroll-margin-top: 280px }
.rpk p { margin: 4px 0 }
.rpk button { font: inherit; color: inherit; border: 0; background: none; padding: 0; cursor: pointer }
.rpk :is(button, .rpk-key, .rpk-swatch, .rpk-slider):focus-visible, .rpk label:has(> :focus-visible) {
  outline: 1px solid ${color('accent3')}; outline-offset: -1px;
}
.rpk-stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px }
.rpk-header { gap: 6px }
.rpk-line { display: flex; align-items: center; gap: 4px }
.rpk-wraps { flex-wrap: wrap }
.rpk-field { position: relative; flex: 1; min-width: 0 }
.rpk-slides > .rpk-field { flex: 0 0 52px }
.rpk-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; opacity: 0; pointer-events: none }
.rpk-aside { color: ${color('highlight1')} }
.rpk-stats { justify-content: space-between }
.rpk-label { position: relative; align-self: start; display: flex; min-width: 0; line-height: 24px }
.rpk-label span, .rpk-target span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.rpk-label:has(.rpk-reset) { color: ${color('highlight3')} }
.rpk .rpk-reset {
  order: 1; flex: 0 0 16px; background: radial-gradient(circle, ${color('vivid1')} 3px, transparent 4px);
}
.rpk .rpk-reset:hover { background: none }
.rpk .rpk-reset:hover::after { content: '×'; color: ${color('vivid1')} }
.rpk-nested { padding: 0 0 4px 10px }
.rpk-card { margin-right: -4px; padding: 0 4px; border-radius: 4px; background: #ffffff0a }
.rpk-card-title { justify-content: space-between; padding-left: 6px; color: ${color('highlight3')} }
.rpk .rpk-button {
  position: relative; flex: 1 1 auto; display: grid; place-items: center; height: 24px; padding: 0 6px;
  border-radius: 3px; background: ${color('elevation3')}; color: ${color('highlight3')};
  white-space: nowrap; cursor: pointer;
}
.rpk .rpk-icon { flex: 0 0 24px; width: 24px; padding: 0 }
.rpk :is(.rpk-card-title, .rpk-notice) .rpk-icon { background: none }
.rpk .rpk-button:hover:not(:disabled) { background: ${color('accent1')} }
.rpk .rpk-button:disabled { opacity: 0.4; cursor: default }
.rpk-icon svg { width: 14px; fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round }
.rpk .rpk-unset, .rpk-drop {
  position: relative; display: flex; align-items: center; gap: 6px; min-height: 24px; padding: 0 6px;
  border: 1px dashed ${color('elevation3')}; border-radius: 3px; color: ${color('highlight1')}; cursor: pointer;
}
.rpk .rpk-unset:hover, .rpk-drop:hover { border-color: ${color('accent2')}; color: ${color('highlight3')} }
.rpk-drop img { width: 28px; height: 28px; margin: 3px 0; object-fit: contain }
.rpk-slider {
  flex: 1; min-width: 0; height: 24px; margin: 0 2px; appearance: none; cursor: pointer;
  background: linear-gradient(to right, ${color('accent2')} var(--filled), ${color('elevation3')} 0) center / 100% 2px no-repeat;
}
.rpk-slider::-webkit-slider-thumb { appearance: none; ${thumb} }
.rpk-slider::-moz-range-thumb { ${thumb} }
.rpk-swatch { flex: 1 0 24px; width: 24px; height: 24px; padding: 0; border: 0; background: none; cursor: pointer }
.rpk-swatch::-webkit-color-swatch-wrapper { padding: 0 }
.rpk-swatch::-webkit-color-swatch { border: 0; border-radius: 3px }
.rpk-swatch::-moz-color-swatch { border: 0; border-radius: 3px }
.rpk-well { padding: 7px 9px; border-radius: 3px; background: ${color('elevation1')} }
.rpk-track { position: relative; touch-action: none; user-select: none; cursor: copy }
.rpk-curve { height: 56px }
.rpk-curve svg { display: block; width: 100%; height: 100%; overflow: visible }
.rpk-curve polygon { fill: ${color('accent2')}; opacity: 0.18 }
.rpk-curve polyline { fill: none; stroke: ${color('accent3')}; stroke-width: 1.5px; vector-effect: non-scaling-stroke }
.rpk-gradient { height: 18px; border-radius: 2px }
.rpk-key {
  position: absolute; width: 11px; height: 11px; translate: -50% -50%; cursor: grab;
  border: 2px solid white; border-radius: 6px; background: ${color('accent2')}; box-shadow: 0 0 0 1px #000a;
}
.rpk-gradient .rpk-key { height: 24px; border-radius: 3px }
.rpk-chosen { border-color: ${color('vivid1')}; z-index: 1 }
.rpk-targets { max-height: 132px; overflow-y: auto; scrollbar-width: thin }
.rpk .rpk-target { display: flex; align-items: baseline; gap: 6px; width: 100%; padding: 0 6px; line-height: 22px; border-radius: 3px }
.rpk .rpk-layer { padding-left: 18px }
.rpk .rpk-target:hover { background: ${color('elevation1')} }
.rpk .rpk-target[aria-pressed='true'] { background: ${color('accent1')}; color: white }
.rpk-target small { font-size: 10px; opacity: 0.65; white-space: nowrap }
.rpk-target data { margin-left: auto }
.rpk-notice { padding-left: 8px; border-left: 2px solid #3ecf8e; background: ${color('elevation1')}; color: ${color('highlight3')} }
.rpk-problem { border-color: ${color('vivid1')} }
.rpk-notice span { flex: 1; padding: 4px 0; overflow-wrap: anywhere }
.rpk-notice pre { max-height: 120px; margin: 0 0 6px; overflow: auto; font: inherit; user-select: all; scrollbar-width: thin }
`
