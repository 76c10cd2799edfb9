import { number } from './grammar.ko.ts'
import { notation } from './notation.ko.ts'
import type * as en from './page.en.ts'

export const page: typeof en.page = {
  title: 'N-Queens 뷰어',
  sections: '메뉴',
  explore: '탐색',
  exercises: '연습 문제',
  code: '내 코드',
  lesson: '수업',
  lessonFile: 'ko.html',
  share: '공유',
  couldNotLoad: (file) =>
    `${file} 파일을 불러오지 못했습니다. 이 페이지와 같은 폴더에 있어야 합니다.`,
  paste: '판 붙여 넣기',
  pasteHelp:
    '열 번호 목록, 0과 1의 2차원 배열, Q와 .으로 그린 판, 체스 좌표, FEN을 읽을 수 있습니다.',
  read: '판에 올리기',
  tooLarge: (n, limit) => `이 판의 크기는 ${n}입니다. 여기서는 1부터 ${limit}까지만 보여 줍니다.`,
  tooLong: (limit) =>
    `이 페이지는 ${number(limit)}자까지만 읽을 수 있는데, 붙여 넣은 글이 더 깁니다.`,
  notation,
}
