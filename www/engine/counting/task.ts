export const countingTasks = {}
