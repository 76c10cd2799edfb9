import type { Recursion } from '../recursion.ts'

export const bruteForce: Recursion = {
  keeps: 'stack',

  javascript: ({ loop, comment }) => `function search(row) {
  if (row === n) {
    if (!columns.every((_, r) => isSafe(r))) return@reject
    return count++@solution
  }
  ${loop}
    columns.push(col) // ${comment.put}@place@question
    search(row + 1)
    columns.pop() // ${comment.undo}@backtrack
  }
}`,

  python: ({ loop, comment }) => `def search(row):
    global count
    if row == n:
        if not all(is_safe(r) for r in range(n)):@reject
            return
        count += 1@solution
        return
    ${loop}
        columns.append(col)  # ${comment.put}@place@question
        search(row + 1)
        columns.pop()  # ${comment.undo}@backtrack`,
}
