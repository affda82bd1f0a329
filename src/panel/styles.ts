import { levaOverrides } from './leva-internals.js'

/** leva's theme takes these, and the timeline, which stands outside leva, uses them too. */
export const colors = {
  elevation1: '#252934',
  elevation2: '#16191f',
  elevation3: '#323746',
  accent1: '#0066dc',
  accent2: '#007bff',
  accent3: '#3c93ff',
  highlight1: '#8c92a4',
  highlight2: '#b4bac9',
  highlight3: '#fefefe',
  vivid1: '#ffcc00',
}

export const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif"
export const PANEL_WIDTH = 340

/** The narrowest window that has room for the timeline beside the panel, in CSS pixels. */
export const WIDTH_FOR_DOCK = 760

const CONTROL_WIDTH = 184

export const theme = {
  sizes: {
    rootWidth: `${PANEL_WIDTH}px`,
    controlWidth: `${CONTROL_WIDTH}px`,
    numberInputMinWidth: '30px',
    titleBarHeight: '32px',
  },
  space: { rowGap: '4px' },
  fonts: { mono: FONT },
  fontWeights: { folder: '600' },
  colors,
}

const thumb = `width: 8px; height: 16px; border: 0; border-radius: 2px; background: ${colors.accent2}`

export const styles = `
${levaOverrides}
.rpk { color: ${colors.highlight2}; color-scheme: dark; line-height: 1.3; text-align: left }
.rpk-row :is(input, select, button), .rpk-key { scroll-margin-top: 120px }
.rpk p { margin: 4px 0 }
.rpk button { font: inherit; color: inherit; border: 0; background: none; padding: 0; cursor: pointer }
.rpk :is(button, .rpk-key, .rpk-swatch, .rpk-slider):focus-visible, .rpk :is(label, .rpk-menu):has(> :focus-visible) {
  outline: 1px solid ${colors.accent3}; outline-offset: -1px;
}
.rpk-stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px }
.rpk-header { gap: 6px }
.rpk-line { display: flex; align-items: center; gap: 4px }
.rpk-wraps { flex-wrap: wrap }
.rpk-field { position: relative; flex: 1; min-width: 0 }
.rpk-slides > .rpk-field { flex: 0 0 52px }
.rpk-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; opacity: 0; pointer-events: none }
.rpk-aside { color: ${colors.highlight1} }
.rpk-point > .rpk-line { flex: 1; min-width: 0 }
.rpk .rpk-point .rpk-icon { flex-basis: 14px; width: 14px; background: none }
.rpk-tops { align-items: start }
.rpk h2 { flex: 1; margin: 0; font: inherit; font-size: 13px; font-weight: 600; color: ${colors.highlight3} }
.rpk input[type='search'], .rpk .rpk-rename {
  padding: 0 8px; border: 0; border-radius: 3px; outline: 0; background: ${colors.elevation1}; color: ${colors.highlight3}; font: inherit;
}
.rpk input[type='search'] { flex: 0 0 140px; width: 0; height: 24px; border-radius: 12px }
.rpk input[type='search']:focus, .rpk .rpk-rename { box-shadow: inset 0 0 0 1px ${colors.accent2} }
.rpk :is(pre, textarea) { font: 10px/1.4 ui-monospace, Menlo, Consolas, monospace }
.rpk-menu select { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; font: inherit; background: ${colors.elevation1}; color: ${colors.highlight3} }
.rpk-more { position: relative; display: flex; align-items: center; gap: 6px; height: 20px; border-radius: 3px; color: ${colors.highlight1} }
.rpk-more b { flex: 0 0 14px; border-radius: 3px; background: ${colors.elevation3}; color: ${colors.highlight3}; font-weight: 400; line-height: 14px; text-align: center }
.rpk-more:hover { color: ${colors.highlight3} }
.rpk-more:hover b { background: ${colors.accent1} }
.rpk-label { position: relative; align-self: start; display: flex; min-width: 0; line-height: 24px }
.rpk-label span, .rpk-more span, .rpk h2 { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.rpk-label:has(.rpk-reset) { color: ${colors.highlight3} }
.rpk .rpk-reset {
  order: 1; flex: 0 0 16px; background: radial-gradient(circle, ${colors.vivid1} 3px, transparent 4px);
}
.rpk .rpk-reset:hover { background: none }
.rpk .rpk-reset:hover::after { content: '×'; color: ${colors.vivid1} }
.rpk-switched > .rpk-field:first-child { flex: none }
.rpk-switched > .rpk-line { flex: 1; min-width: 0 }
.rpk-switched > .rpk-icon { margin-left: auto }
.rpk .rpk-item { position: relative; padding-bottom: 0 }
.rpk .rpk-item > .rpk-icon { position: absolute; top: 0; right: ${CONTROL_WIDTH + 4}px; background: none }
.rpk-code { padding: 6px; border: 0; border-radius: 3px; outline: 0; resize: vertical; background: ${colors.elevation1}; color: ${colors.highlight3} }
.rpk-code:focus { box-shadow: inset 0 0 0 1px ${colors.accent2} }
.rpk .rpk-warning { margin: 0; padding: 4px 8px }
.rpk-nested { padding: 0 0 4px 10px }
.rpk-card { margin-right: -4px; padding: 0 4px; border-radius: 4px; background: #ffffff0a }
.rpk-card-title { justify-content: space-between; padding-left: 6px; color: ${colors.highlight3} }
.rpk .rpk-button {
  position: relative; flex: 1 1 auto; display: grid; place-items: center; height: 24px; padding: 0 6px;
  border-radius: 3px; background: ${colors.elevation3}; color: ${colors.highlight3};
  white-space: nowrap; cursor: pointer;
}
.rpk .rpk-icon { flex: 0 0 24px; width: 24px; padding: 0 }
.rpk :is(.rpk-card-title, .rpk-notice) .rpk-icon { background: none }
.rpk .rpk-button[aria-pressed='true'], .rpk .rpk-primary { background: ${colors.accent1} }
.rpk .rpk-button:hover:not(:disabled) { background: ${colors.accent2} }
.rpk .rpk-button:disabled { opacity: 0.4; cursor: default }
.rpk-icon svg { width: 14px; fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round }
.rpk .rpk-unset, .rpk-drop {
  position: relative; display: flex; align-items: center; gap: 6px; min-height: 24px; padding: 0 6px;
  border: 1px dashed ${colors.elevation3}; border-radius: 3px; color: ${colors.highlight1}; cursor: pointer;
}
.rpk .rpk-unset:hover, .rpk-drop:hover { border-color: ${colors.accent2}; color: ${colors.highlight3} }
.rpk-drop img { width: 28px; height: 28px; margin: 3px 0; object-fit: contain }
.rpk-slider {
  flex: 1; min-width: 0; height: 24px; margin: 0 2px; appearance: none; cursor: pointer;
  background: linear-gradient(to right, ${colors.accent2} var(--filled), ${colors.elevation3} 0) center / 100% 2px no-repeat;
}
.rpk-slider::-webkit-slider-thumb { appearance: none; ${thumb} }
.rpk-slider::-moz-range-thumb { ${thumb} }
.rpk-swatch { flex: 1 0 24px; width: 24px; height: 24px; padding: 0; border: 0; background: none; cursor: pointer }
.rpk-swatch::-webkit-color-swatch-wrapper { padding: 0 }
.rpk-swatch::-webkit-color-swatch { border: 0; border-radius: 3px }
.rpk-swatch::-moz-color-swatch { border: 0; border-radius: 3px }
.rpk-well > small { position: absolute; top: 2px; right: 18px; font-size: 9px; color: ${colors.highlight1} }
.rpk-well { position: relative; padding: 7px 9px; border-radius: 3px; background: ${colors.elevation1} }
.rpk-track { position: relative; touch-action: none; user-select: none; cursor: copy }
.rpk-curve { height: 56px }
.rpk-curve svg { display: block; width: 100%; height: 100%; overflow: visible }
.rpk-curve polygon { fill: ${colors.accent2}; opacity: 0.18 }
.rpk-curve polyline { fill: none; stroke: ${colors.accent3}; stroke-width: 1.5px; vector-effect: non-scaling-stroke }
.rpk-gradient { height: 18px; border-radius: 2px }
.rpk-key {
  position: absolute; width: 11px; height: 11px; translate: -50% -50%; cursor: grab;
  border: 2px solid white; border-radius: 6px; background: ${colors.accent2}; box-shadow: 0 0 0 1px #000a;
}
.rpk-gradient .rpk-key { height: 24px; border-radius: 3px }
.rpk-chosen { border-color: ${colors.vivid1}; z-index: 1 }
.rpk-notice { padding-left: 8px; border-left: 2px solid #3ecf8e; background: ${colors.elevation1}; color: ${colors.highlight3} }
.rpk-problem { border-color: ${colors.vivid1} }
.rpk-notice span { flex: 1; padding: 4px 0; overflow-wrap: anywhere }
.rpk-notice :is(pre, ul, .rpk-choices) { max-height: 22vh; margin: 0 6px 6px 0; overflow: auto; scrollbar-width: thin }
.rpk-notice pre { user-select: all }
.rpk-notice ul { padding-left: 14px; color: ${colors.highlight2}; overflow-wrap: anywhere }
.rpk-notice li + li { margin-top: 3px }
`
