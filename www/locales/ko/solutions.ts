import type { solutions as english } from '../en/solutions.ts'

export const solutions: typeof english = {
  distinct: '회전하거나 뒤집으면 같은 해는 하나로',
  range: (first, last, total) =>
    `${total ? `${total}개 중 ` : ''}${first === last ? first : `${first}–${last}`}번째`,
  groups: (range) => `묶음 ${range}`,
  goTo: (number, columns) => `${number}번째 해로 이동: ${columns}`,
  startAt: '시작 번호',
  previous: '이전 쪽',
  next: '다음 쪽',
  searching: '해를 찾는 중…',
  none: '해가 없습니다.',
  noMore: '여기부터는 해가 없습니다.',
  gaveUp: '다음 해를 찾는 데 너무 오래 걸려 멈췄습니다.',
  heldBack: '질문의 답을 확인할 때까지 가려 둡니다.',
}
