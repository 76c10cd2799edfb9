import { number } from './grammar.ko.ts'
import type * as en from './share.en.ts'

export const share: typeof en.share = {
  title: '공유',
  tabs: '공유할 형식',
  tab: { link: '링크', embed: '삽입', picture: '그림', animation: 'GIF', text: '텍스트' },
  copy: '복사',
  copied: '복사했습니다.',
  copyByHand: '브라우저가 복사를 막았습니다. 내용을 선택해 두었으니 Ctrl+C 또는 ⌘C를 누르세요.',
  download: (what) => `${what} 내려받기`,
  saved: (file, kilobytes) => `${file} 파일을 만들었습니다(${number(kilobytes)} kB).`,
  working: '만드는 중…',
  cancelled: '취소했습니다.',
  again: '다시 시도',
  failed: (cause) => `만들지 못했습니다: ${cause}`,

  link: {
    about: '이 퍼즐을 지금 단계 그대로 엽니다.',
    file: '이 페이지는 내 컴퓨터에 있는 파일이라서 다른 사람은 이 주소를 열 수 없습니다.',
    loopback: '이 페이지는 내 컴퓨터에서만 열리므로 다른 사람은 이 주소를 열 수 없습니다.',
    instead: '대신 HTML 파일 하나로 나눠 주기',
  },
  embed: {
    ways: '삽입 방법',
    way: { tag: '태그', iframe: 'iframe', file: 'HTML 파일' },
    about: {
      tag: '직접 만든 웹 페이지, 슬라이드, 교재에 넣을 때 씁니다.',
      iframe: 'Canvas나 Moodle처럼 스크립트를 넣을 수 없는 강의 사이트에 씁니다.',
      file: '뷰어가 통째로 들어 있는 파일 하나입니다. 인터넷 없이 어디서나 열립니다.',
    },
    beside: (files) =>
      `이 페이지는 웹에 올라가 있지 않으므로 ${files} 파일을 내 페이지와 같은 폴더에 두세요.`,
  },
  embedOptions: {
    panels: '패널',
    presets: { board: '체스판만', basic: '조작 포함', all: '모두' },
    playing: '재생',
    stretch: '탐색의 한 구간만 보여 주기',
    from: '시작 단계',
    to: '끝 단계',
    end: '끝까지',
    autoplay: '자동 재생',
    loop: '반복',
    clicker: '프레젠터로 넘기기(PageDown, PageUp)',
  },
  picture: {
    subjects: '그릴 내용',
    subject: { board: '체스판', tree: '트리', both: '체스판과 트리' },
    caption: '설명 문장 넣기',
    searchOnly: '연습 문제가 아니라 탐색 과정을 담습니다.',
  },
  animation: {
    limit: (steps) => `한 단계가 한 장면이며, ${number(steps)}단계까지 담을 수 있습니다.`,
  },
  text: {
    about: '지금 판에 놓인 말을 글자로 적습니다.',
    format: '형식',
    formats: {
      picture: '문자 그림',
      columns: '열 번호 목록',
      matrix: '0과 1의 2차원 배열',
      chess: '체스 좌표',
      fen: 'FEN',
    },
  },

  figure: {
    title: (n, pieces, strategy) => `${n}-${pieces} 문제: ${strategy}`,
    step: (step) => `${number(step)}단계`,
    blocked: '막힌 칸',
    startsEmpty: (n) => `비어 있는 ${n} × ${n} 체스판에서 탐색을 시작합니다.`,
    startsPinned: (count, piece) => `${piece} ${count}개를 고정해 두고 탐색을 시작합니다.`,
  },
  refusal: {
    tooFar: (step, seconds) =>
      `${number(step)}단계는 너무 멉니다. 거기까지 가려면 제한 시간인 ${seconds}초를 넘깁니다.`,
    tooLong: (from, steps) =>
      `GIF에는 ${number(steps)}단계까지만 담을 수 있습니다. ${number(from)}단계에서 시작하면 늦어도 ${number(from + steps)}단계에서 끝내세요.`,
    noScript: (file) => `${file} 파일이 필요한데 이 페이지에서 불러오지 못했습니다.`,
  },
}
