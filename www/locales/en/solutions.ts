export const solutions = {
  distinct: 'Group rotations and reflections',
  range: (first: string, last: string, total: string | null) =>
    `${first === last ? first : `${first}–${last}`}${total ? ` of ${total}` : ''}`,
  groups: (range: string) => `Groups ${range}`,
  goTo: (number: string, columns: string) => `Go to solution ${number}: ${columns}`,
  startAt: 'Start at',
  previous: 'Previous page',
  next: 'Next page',
  searching: 'Looking for solutions…',
  none: 'There are no solutions.',
  noMore: 'There are no solutions from here on.',
  gaveUp: 'The search for more takes too long, so it has stopped.',
  heldBack: 'Hidden until the question is answered.',
}
