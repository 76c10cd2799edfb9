export const searchTasks = {}
