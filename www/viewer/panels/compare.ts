import { css, html } from 'lit'
import type { Panel } from './panel.ts'

export const compare: Panel = { render: () => html``, styles: css`` }
