import { type CSSResult, css } from 'lit'

export const layoutStyles: CSSResult = css`
  :host { display: block; min-width: 0; }
  :host([hidden]) { display: none; }
  .viewer { padding: var(--nqueens-padding, 12px); border-radius: 12px; background: var(--_background); }
  .viewer > [role=alert] > :last-child { margin-bottom: 0.8em; }

  .stage { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em 1.6em; }
  .main { display: flex; flex-direction: column; gap: 0.2em; width: 100%; max-width: max(var(--_board-size), 30em); margin-inline: auto; }
  .side { display: flex; flex-direction: column; gap: 0.6em; min-width: 0; }
  .below { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr)); gap: 0.8em; }
  .main .board + .reason { margin-top: -0.5em; }
  .below > * { contain: content; }
  .title { font-weight: 600; }

  .slot { position: relative; display: flex; flex-direction: column; padding: 0; }
  [role=tablist] { display: flex; gap: 0.2em; padding: 0 0.4em; border-bottom: 1px solid var(--_border); }
  [role=tab] { padding: 0 0.6em; border: 0; border-radius: 0; background: none; color: var(--_muted); outline-offset: -3px; }
  [role=tab][aria-selected=true] { margin-bottom: -1px; border-bottom: 2px solid var(--_accent); color: var(--_text); font-weight: 600; }
  [role=tabpanel] { flex: 1; min-height: 0; padding: 0.5em 0.8em; overflow: auto; outline-offset: -2px; }
  .narrow [role=tab] { flex: 1; min-height: 2.75em; padding: 0; }
  .narrow [role=tabpanel] { padding: 0.6em 0.5em; }

  /* The board's column sets the height, and the side panels share it. */
  .beside { grid-template-columns: minmax(0, min(max(var(--_board-size), 30em), 46%)) minmax(0, 1fr); }
  .beside > :not(.main, .side) { grid-column: 1 / -1; }
  .beside .side { height: 0; min-height: max(100%, 26em); }
  .beside .slot { flex: 1; min-height: 0; contain: strict; }
  /* A panel's own switch sits at the end of the row of tabs. */
  .beside .slot .segments { position: absolute; top: 2px; right: 0.4em; }

  .presenting { --_board-size: min(100vh - 276px, 42vw); position: fixed; z-index: 2147483647; inset: 0; overflow: auto; padding: 16px 24px; border-radius: 0; }
  .presenting .beside { height: 100%; grid-template: minmax(0, 1fr) / minmax(0, 42%) minmax(0, 1fr); }
  .presenting .main { max-width: none; }
  .presenting .reason, .presenting .beside .listing { font-size: max(24px, 3.3vh); }
  .presenting .reason { height: 5.7em; }
  .presenting .reason .row { font-size: 0.7em; }
  .presenting .beside [role=tabpanel] { font-size: max(20px, 2.8vh); }
  .presenting .beside .code { flex-direction: column; }
  .presenting .beside .listing { line-height: 1.3; }
  .presenting .beside .watch { flex: 0 0 7.4em; flex-direction: row-reverse; gap: 1.5em; }
  .presenting .beside .watch > div:not(.segments) { flex: 1; }
  .presenting .beside .slot .segments { right: 12em; font-size: 13px; }
  .presenting .beside .leave { position: absolute; top: 17px; right: 26px; grid-column: auto; }

  @media print {
    .viewer { break-inside: avoid; background: none; }
    .transport, .pace, .settings, .timeline, .reason .row, .segments, [role=tab][aria-selected=false] { display: none; }
    .beside .side { height: auto; }
    .beside .slot, .narrow .listing { flex: none; contain: none; }
  }
`
