import { type CSSResult, css, unsafeCSS } from 'lit'
import { DARK, FORCED, LIGHT, type Palette } from './figures/palette.ts'
import { FONT } from './figures/shape.ts'

function colours(palette: Palette, overridable = true): CSSResult {
  const rules = Object.entries(palette).map(
    ([name, colour]) => `--_${name}:${overridable ? `var(--nqueens-${name},${colour})` : colour};`,
  )
  // `paper` is for where a host's own background will not do.
  return unsafeCSS(`${rules.join('')}--_paper:${palette.background};`)
}

/**
 * For the outermost box inside a shadow root, with the class `themed` and `auto`, `light` or
 * `dark`. Lengths are in px and em, since a host may set any root font size.
 */
export const themeStyles: CSSResult = css`
  .themed {
    all: initial;
    ${colours(LIGHT)}
    --_font: var(--nqueens-font, ${unsafeCSS(FONT)});
    --_board-size: var(--nqueens-board-size, 400px);
    display: block;
    box-sizing: border-box;
    visibility: inherit;
    direction: ltr;
    color: var(--_text);
    color-scheme: light;
    font: var(--nqueens-font-size, 15px) / 1.4 var(--_font);
    word-break: keep-all;
    overflow-wrap: break-word;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }
  @media screen {
    .themed.dark { ${colours(DARK)} color-scheme: dark; }
  }
  @media screen and (prefers-color-scheme: dark) {
    .themed.auto { ${colours(DARK)} color-scheme: dark; }
  }
  @media (forced-colors: active) {
    .themed.themed { ${colours(FORCED, false)} color-scheme: light dark; }
  }
`
