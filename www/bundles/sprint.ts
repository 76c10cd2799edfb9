import * as sprint from '../sprint/index.ts'

// Plain properties, so that a learner's own solvers.js can replace them.
Object.assign(globalThis, sprint)
