import { type CSSResult, css } from 'lit'

export const dialogStyles: CSSResult = css`
  /* Hung from the top, so that the tabs stay put whatever is under them. */
  dialog {
    --drop: clamp(8px, (100dvh - 660px) / 2, 12dvh);
    width: min(38em, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - var(--drop) - 8px);
    margin: var(--drop) auto auto;
    padding: 0;
    border: 1px solid var(--_border);
    border-radius: 0.9em;
    background: var(--_surface);
    color: inherit;
    box-shadow: 0 12px 40px rgb(0 0 0 / 0.25);
  }
  dialog[open] { display: flex; flex-direction: column; }
  dialog::backdrop { background: rgb(12 15 22 / 0.5); }

  .top { display: flex; align-items: center; justify-content: space-between; padding: 0.6em 0.5em 0 1.1em; }
  h2 { font-size: 1.15em; }
  [role=tablist] { display: flex; padding: 0 0.5em; border-bottom: 1px solid var(--_border); }
  [role=tab] { flex: 1; min-height: 2.6em; margin-bottom: -1px; padding: 0; border: 0; border-bottom: 2px solid transparent; border-radius: 0; background: none; color: var(--_muted); outline-offset: -3px; }
  [role=tab][aria-selected=true] { border-color: var(--_accent); color: var(--_text); font-weight: 600; }
  [role=tabpanel] { gap: 0.75em; padding: 1em 1.1em 0.3em; overflow: auto; overscroll-behavior: contain; scroll-padding: 1em; }
  [role=tabpanel] > * { flex: none; }
  [inert] { opacity: 0.4; }

  .segments { align-self: flex-start; }
  .wide { gap: 0.3em 1.1em; }
  .part { display: flex; flex-direction: column; gap: 0.15em; padding-top: 0.6em; border-top: 1px solid var(--_border); }
  .part h3 { margin-right: auto; }
  .panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.4em, 1fr)); }
  .note { padding: 0.5em 0.9em; border-left: 3px solid var(--_accent); border-radius: 0.3em; background: var(--_background); }
  .note button { text-align: start; }
  .fields { display: grid; grid-template-columns: repeat(2, minmax(0, 9em)) auto; justify-content: start; gap: 0.7em; }
  .fields .field { flex-direction: column; align-items: stretch; gap: 0.1em; }
  .fields span { font-size: 0.87em; }
  .fields input { width: 100%; }
  ::placeholder { color: var(--_muted); }

  textarea { width: 100%; height: 6.8em; padding: 0.5em 0.75em; background: var(--_background); resize: vertical; }
  .grid-text textarea { height: 13em; white-space: pre; overflow-wrap: normal; }
  .preview { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); place-items: center; height: min(17em, 58vw); border: 1px solid var(--_border); border-radius: 0.5em; background: var(--_background); overflow: hidden; }
  .preview img { display: block; width: 100%; height: 100%; object-fit: contain; }

  .report { display: flex; flex: none; flex-wrap: wrap; align-items: center; align-content: center; gap: 0 0.8em; min-height: 3.3em; padding: 0.4em 1.26em 0.6em; }
  .report [role=alert] { flex: 1 0 100%; }
  progress { flex: 1; min-width: 0; accent-color: var(--_accent); }

  @media (forced-colors: active) {
    [role=tab][aria-selected=false] { border-color: Canvas; }
  }
`
