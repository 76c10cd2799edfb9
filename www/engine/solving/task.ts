export const solvingTasks = {}
