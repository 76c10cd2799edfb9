import { type CSSResult, css } from 'lit'

export const layoutStyles: CSSResult = css`
  :host { display: block; min-width: 0; }
  :host([hidden]) { display: none; }
  /*
   * Where its content decides its width, as in a table or a flex row, the element asks for the
   * first track and no sentence has a say. Where it is given a height, the board gives way.
   */
  .room { display: grid; grid-template: minmax(0, 1fr) / minmax(0, calc(var(--nqueens-board-size, 400px) + 24px)) 1fr; height: 100%; max-height: inherit; }
  .room.wide { grid-template-columns: minmax(0, 960px) 1fr; }
  .viewer.themed { display: flex; flex-direction: column; grid-column: 1 / -1; min-height: 0; padding: var(--nqueens-padding, 12px); border-radius: 12px; background: var(--_background); contain: inline-size; }
  .viewer.backed, .viewer.presenting { background: linear-gradient(var(--_background) 0 0), var(--_paper); }
  .viewer > * { flex: none; }
  .viewer > [role=alert] > :last-child { margin-bottom: 0.8em; }

  .viewer > .stage { display: flex; flex: 0 1 auto; flex-direction: column; gap: 0.6em 1.6em; min-height: 0; }
  .main { display: flex; flex-direction: column; width: 100%; max-width: max(var(--_board-size), 30em); min-height: 0; margin-inline: auto; }
  .board-room { width: 100%; max-width: var(--_board-size); min-height: 120px; margin-inline: auto; aspect-ratio: 1; container-type: size; }
  .board-room .board { width: min(100cqw, 100cqh); }
  .intro { flex: none; min-height: 2.8em; text-align: center; text-wrap: balance; }
  .intro b { font-size: 1.1em; font-weight: 600; line-height: 1.25; }
  .under-board { flex: none; min-width: 0; container-type: inline-size; }
  .side { display: flex; flex: none; flex-direction: column; gap: 0.6em; min-width: 0; }
  .title { font-weight: 600; }

  .below { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr)); align-items: start; gap: 0.8em; margin-top: 1.2em; }
  .below > details { padding: 0; contain: content; }
  .below > details > summary { display: list-item; padding: 0.6em 0.8em; border: 0; background: none; outline-offset: -2px; }
  .below > details > div { padding: 0 0.8em 0.8em; }

  .slot { position: relative; display: flex; flex-direction: column; padding: 0; }
  .slot > .title { padding: 0.45em 0.8em 0; }
  .slot > .content { flex: 1; min-height: 0; padding: 0.5em 0.8em; overflow: auto; outline-offset: -2px; }
  /* The tree's legend shares the line of its title. */
  .alone[part~=tree] > .content { overflow: visible; }
  .alone .tree.roomy { height: calc(100% + 1.7em); margin-top: -1.7em; }
  .alone .tree.roomy ul { margin-left: 5em; }
  [role=tablist] { display: flex; gap: 0.2em; padding: 0 0.4em; border-bottom: 1px solid var(--_border); }
  [role=tab] { min-width: 0; padding: 0 0.6em; border: 0; border-radius: 0; background: none; color: var(--_muted); outline-offset: -3px; }
  [role=tab][aria-selected=true] { margin-bottom: -1px; border-bottom: 2px solid var(--_accent); color: var(--_text); font-weight: 600; }
  .narrow [role=tab] { flex: auto; padding: 0; }
  .narrow .slot > .content { padding: 0.6em 0.5em; }

  /* The board's column sets the height, and the side panels share it. */
  .viewer > .beside { flex-direction: row; }
  .beside .main { flex: 0 0 min(max(var(--_board-size), 30em), 44%); max-width: none; margin: 0; }
  .beside .side { flex: 1; }
  .beside .slot { flex: 1 1 11em; min-height: 0; contain: strict; }
  .beside .slot[part~=tree] { flex: 1.3 1 15em; }

  /* On a phone on its side, the reason and the controls stand beside the board. */
  .low .paired:not(.beside) .main { display: grid; grid-template: auto 1fr / auto minmax(0, 1fr); align-items: center; column-gap: 1em; max-width: none; }
  .low .paired:not(.beside) .board-room { grid-row: 1 / -1; width: min(var(--nqueens-board-size, 400px) + 100px, 100vh - 56px, 45vw); max-width: none; }
  .low .paired:not(.beside) .board { max-width: none; }
  .low .paired:not(.beside) .under-board { grid-area: 2 / 2; }
  .low .intro { padding-top: 0.6em; }

  /* The board takes the whole height, and all else the rest of the width. */
  .viewer.presenting { --_board-size: 100vmax; position: fixed; z-index: 2147483647; inset: 0; overflow: auto; padding: 12px; border-radius: 0; }
  .presenting .reason { height: 4.6em; font-size: max(17px, min(100vh / 30, 1.9vw)); }
  .presenting .reason .row { font-size: 0.7em; }
  .presenting .leave { text-align: right; }
  .viewer.presenting > .stage { flex: none; }
  .viewer.presenting.across > .stage { display: grid; grid-template: auto minmax(0, 1fr) auto / min(100vh - 24px, 54vw) minmax(0, 1fr) auto; gap: 0.4em 0.6em; height: 100%; }
  .presenting.across .stage .main, .presenting.across .stage .under-board { display: contents; }
  .presenting.across .stage .board-room { grid-area: 1 / 1 / -1; align-self: center; width: 100%; }
  .presenting.across .reason { grid-area: 1 / 2 / auto / -1; }
  .presenting.across .side { grid-area: 2 / 2 / auto / -1; min-height: 0; gap: 0.4em; }
  .presenting.across .controls { grid-area: 3 / 2; }
  .presenting.across .leave { grid-area: 3 / 3; align-self: center; font-size: 0.87em; }
  .presenting.across .slot { flex: 1; min-height: 0; contain: strict; }
  .presenting.across .slot > .content { font-size: max(15px, 2.7vh); }
  .presenting.across .tree { font-size: 15px; }
  .presenting.across :is(.tree .foot, .controls > :not(.transport)), .presenting.low .side { display: none; }
  .presenting.low .reason { grid-row-end: 3; align-self: center; }

  @media print {
    .viewer.themed { break-inside: avoid; background: none; }
    .transport, .pace, .settings, .timeline, .reason .row, .segments, .close-up, .below > :not([open]), [role=tab][aria-selected=false] { display: none; }
    .beside .slot { flex: none; contain: none; }
  }
`
