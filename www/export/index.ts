// The page's Share dialog, as a script that is loaded on demand.
import { ShareElement } from './dialog/share.ts'

if (!customElements.get('n-queens-share')) customElements.define('n-queens-share', ShareElement)
