import { css, html } from 'lit'
import type { Panel } from './panel.ts'

export const solutions: Panel = { render: () => html``, styles: css`` }
