import type { Recursion } from '../recursion.ts'

export const checkFirst: Recursion = {
  keeps: 'array',

  javascript: ({ solved, loop, comment }) => `function search(row) {
  ${solved}
  ${loop}@backtrack
    columns[row] = col // ${comment.overwrite}@question
    if (!isSafe(row)) continue // ${comment.prune}@reject
    search(row + 1) // ${comment.deeper}@place
  }
}`,

  python: ({ solved, loop, comment }) => `def search(row):
    ${solved}
    ${loop}@backtrack
        columns[row] = col  # ${comment.overwrite}@question
        if is_safe(row):  # ${comment.prune}@reject
            search(row + 1)  # ${comment.deeper}@place`,
}
