import { number } from './grammar.ko.ts'
import type * as en from './panels.en.ts'

export const panels: typeof en.panels = {
  solutions: {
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
  },

  compare: {
    caption: '이 문제를 끝까지 탐색할 때 시도하는 칸의 수입니다. 막대 한 마디마다 10배입니다.',
    counting: '세는 중…',
    tooLarge: '너무 많아 셀 수 없음',
    growth: (pieces) => `빈 판의 ${pieces}: n에 따라 시도하는 칸의 수(로그 눈금)`,
  },

  code: {
    language: '언어',
    stack: '호출 스택',
    notRunning: '실행 중인 호출이 없습니다.',
    variables: '변수',
    comment: {
      overwrite: '덮어쓴다',
      prune: '가지치기',
      deeper: '다음 행으로',
      put: '놓는다',
      undo: '되돌린다',
      lowest: '가장 왼쪽',
    },
  },

  state: {
    array: '1차원 배열: 인덱스가 행, 값이 열입니다.',
    stale: '회색은 남아 있는 옛 값입니다. 지우지 않고 다음 시도가 덮어씁니다.',
    matrix: '0과 1로 된 2차원 배열입니다.',
    masks: (row) => `${row}행의 마스크입니다. 0열(가장 낮은 비트)이 왼쪽입니다.`,
  },

  conflicts: {
    hint: '칸이나 번호를 가리키면 그 줄을 보여 줍니다.',
    meaning: (line, sum, index) => `${line} ${index}번은 ${sum} = ${index}인 칸들입니다.`,
    meets: (index, offBoard) =>
      `이 줄은 ${offBoard ? '판 바깥의 ' : ''}${index}열에서 0행과 만납니다.`,
    figure: '0행과 만나는 곳까지 늘여 그린 대각선',
  },

  count: {
    all: '모두 세기',
    start: '시작',
    progress: '세는 중',
    estimate: (time) => `${time} 정도 걸립니다.`,
    left: (time) => `${time} 정도 남음`,
    result: (count) => `해 ${number(count)}개`,
    refused: (cause) => `셀 수 있는 크기를 넘었습니다: ${cause}`,
  },
}
