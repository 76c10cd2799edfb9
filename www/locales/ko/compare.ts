import type { compare as english } from '../en/compare.ts'

export const compare: typeof english = {
  caption: '이 문제를 끝까지 탐색할 때 시도하는 칸의 수입니다. 막대 한 마디마다 10배입니다.',
  counting: '세는 중…',
  tooLarge: '너무 많아 셀 수 없음',
  growth: (pieces) => `빈 판의 ${pieces}: n에 따라 시도하는 칸의 수(로그 눈금)`,
}
