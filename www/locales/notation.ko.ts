import type { Format } from '../engine/notation.ts'
import type * as en from './notation.en.ts'

const formats: Record<Format, string> = {
  columns: '열 번호 목록',
  matrix: '0과 1의 행렬',
  picture: '문자 그림',
  chess: '체스 좌표',
  fen: 'FEN',
}

export const notation: typeof en.notation = {
  formats,

  howRead: ({ n, format, countsFrom }) =>
    `${formats[format]} 형식의 ${n} × ${n} 보드를 읽었습니다.${countsFrom ? ' 번호는 1부터 셌습니다.' : ''}`,

  parseError: (error) => {
    const place = `${error.line}번째 줄 ${error.column}번째 글자:`
    switch (error.code) {
      case 'too-long':
        return '텍스트가 16MB를 넘습니다.'
      case 'too-large':
        return '행이나 말이 1,000,000개를 넘습니다.'
      case 'not-text':
        return '일반 텍스트가 아닙니다.'
      case 'no-board':
        return '텍스트에서 보드를 찾지 못했습니다. 열 번호를 차례로 적어 보세요. 예: 1 3 0 2'
      case 'several':
        return `${place} 여기서 두 번째 목록이나 보드가 시작됩니다. 보드를 하나만 넣어 주세요. 예: 1 3 0 2`
      case 'unexpected':
        return `${place} “${error.found}” 부분은 보드에 쓸 수 없습니다.`
      case 'missing':
        return `${place} 숫자가 빠졌습니다. 빈 행은 -1로 적어 주세요.`
      case 'unclosed':
        return `${place} 괄호가 닫히지 않았습니다.`
      case 'repeated':
        return `${place} 같은 칸이 두 번 나옵니다.`
      case 'off-board':
        return `${place} ${error.n} × ${error.n} 보드에는 ${error.found}열이 없습니다.`
      case 'zero-and-n':
        return `${place} 0열과 ${error.n}열이 함께 나옵니다. 0부터 셀지 1부터 셀지 하나로 맞춰 주세요.`
      case 'ragged':
        return `${place} 이 행은 ${error.expected}칸이어야 하는데 ${error.length}칸입니다.`
      case 'not-square':
        return `${place} 세로 ${error.rows}칸, 가로 ${error.columns}칸입니다. 정사각형 보드 하나만 넣어 주세요.`
    }
  },
}
