// Every Korean sentence. A particle follows only a noun or a counter, never a number, whose reading
// would decide its form.
import type * as en from './en.ts'

const number = (value: number | bigint): string => value.toLocaleString('ko')

export const board: typeof en.board = {
  board: (n) => `${n} × ${n} 체스판`,
  square: (row, col) => `${row}행 ${col}열`,
  chessSquare: (rank, file) => `${file}${rank} 칸`,
  piece: { queen: '퀸', rook: '룩' },
  pinned: (piece) => `고정된 ${piece}`,
  blocked: '막힌 칸',
  rejected: '놓을 수 없음',
  attacked: '공격받는 칸',
  candidate: '다음에 시도할 칸',
  empty: '빈칸',
  line: {
    row: '행',
    column: '열',
    major: '주대각선(major ↘\ufe0e)',
    minor: '부대각선(minor ↙\ufe0e)',
  },
}

const solutions: typeof en.viewer.solutions = {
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

const compare: typeof en.viewer.compare = {
  caption: '이 문제를 끝까지 탐색할 때 시도하는 칸의 수입니다. 막대 한 마디마다 10배입니다.',
  counting: '세는 중…',
  tooLarge: '너무 많아 셀 수 없음',
  growth: (pieces) => `빈 판의 ${pieces}: n에 따라 시도하는 칸의 수(로그 눈금)`,
}

export const viewer: typeof en.viewer = {
  name: '한국어',
  number,
  board,
  solutions,
  compare,
  panel: {
    board: '체스판',
    reason: '설명',
    controls: '조작',
    timeline: '타임라인',
    tree: '트리',
    code: '코드',
    state: '상태',
    conflicts: '충돌',
    solutions: '해 목록',
    compare: '비교',
    settings: '설정',
  },
  strategy: {
    'check-first': { name: '먼저 검사', about: '칸을 먼저 검사하고, 유망할 때만 말을 놓습니다.' },
    toggle: { name: '놓고 검사(토글)', about: '말을 놓은 뒤 판을 검사하고, 언제나 다시 거둡니다.' },
    'brute-force': { name: '완전 탐색', about: '모든 행을 채운 다음에야 검사합니다.' },
    permutations: { name: '순열', about: '같은 열을 두 번 쓰지 않는 완전 탐색입니다.' },
    bitmask: {
      name: '비트마스크',
      about: '공격받는 열을 비트로 기억해 두고 아예 시도하지 않습니다.',
    },
  },
  pieces: { queen: '퀸', rook: '룩' },

  reason: {
    invite: (piece) => `칸을 눌러 ${piece}을 놓거나, 재생을 눌러 탐색 과정을 지켜보세요.`,
    inviteToPlace: (piece) => `칸을 눌러 ${piece}을 놓아 보세요.`,
    inviteToBlock: '막을 칸을 누르세요. 탐색은 그 칸을 건너뜁니다.',
    inviteToInspect: '칸을 누르면 그 칸을 지나는 줄을 보여 줍니다.',
    safe: (count, piece) => `${piece} ${count}개, 충돌이 없습니다.`,
    playsOn: '재생하면 여기서부터 탐색합니다.',
    solved: (n, piece) => `완성! ${piece} ${n}개가 서로 공격하지 않습니다.`,
    clash: (piece, a, b, line) => `${a}과 ${b}의 ${piece}이 같은 ${line}에 있습니다.`,
    cannotStart: '하나를 치워야 탐색할 수 있습니다.',
    question: (square, piece) => `다음은 ${square}입니다. 여기에 ${piece}을 둘 수 있을까요?`,
    placeSafe: (square, piece) => `${square}은 공격받지 않는 유망한 칸이므로 ${piece}을 놓습니다.`,
    placeUnchecked: (square, piece) => `검사하기 전에 ${square}에 ${piece}을 먼저 놓습니다.`,
    placePinned: (square, piece) =>
      `${square}의 ${piece}은 고정되어 있어 이 행에서는 다른 칸을 보지 않습니다.`,
    attacked: (square, line, piece, attacker, sum) =>
      `${square}은 ${attacker}의 ${piece}과 같은 ${line}에 있습니다${sum ? `: ${sum}` : '.'}`,
    fullBoard: '다 채운 판이 검사에 걸렸습니다.',
    solution: (count, columns) =>
      `${number(count)}번째 해: ${columns}. 모든 행을 안전하게 채웠습니다.`,
    cause: {
      rejected: '검사에 걸렸습니다.',
      solution: '해를 세었습니다.',
      'dead-end': '아래 행에 안전한 칸이 없습니다.',
      exhausted: '아래의 경우를 모두 시도했습니다.',
    },
    backtrack: (square, piece) => `백트래킹: ${square}의 ${piece}을 거둡니다.`,
    backtrackPinned: (square, piece) =>
      `백트래킹: ${square}의 고정된 ${piece}은 그대로 두고 올라갑니다.`,
    done: (count, piece) =>
      `탐색 끝: 해는 ${number(count)}개입니다. 탐색하며 놓은 ${piece}은 되돌아오면서 모두 거두었습니다.`,
    noSolution: (n) => `모든 경우를 시도했습니다. n = ${n}일 때는 해가 없습니다.`,
    noneKeeps: (piece) => `이 ${piece}들을 그대로 두는 해는 없습니다.`,
    noneAvoids: '막힌 칸을 피하는 해는 없습니다.',
    inspect: (square, major, minor) =>
      `${square}의 주대각선 ↘\ufe0e 번호는 col − row = ${major}, 부대각선 ↙\ufe0e 번호는 col + row = ${minor}입니다.`,
    searching: '탐색 중…',
    travelling: (step) => `${number(step)}단계로 이동 중…`,
    pastEnd: (step, total) =>
      `${number(step)}단계는 없습니다. 탐색은 ${number(total)}단계에서 끝납니다.`,
    nothingThere: '그쪽에는 더 없습니다.',
    solvable: '네, 이 판은 아직 완성할 수 있습니다.',
    thinking: '해를 찾는 중…',
  },

  action: {
    play: '재생',
    pause: '멈춤',
    step: '다음',
    back: '이전',
    reset: '처음으로',
    goOn: '계속하기',
    cancel: '취소',
    undo: '실행 취소',
    redo: '다시 실행',
    clear: '판 비우기',
    edit: '여기서부터 편집',
    close: '닫기',
    solvable: '풀 수 있을까?',
    remove: (square) => `${square} 치우기`,
    showSolutions: '해 보기',
    trySize: (n) => `n = ${n} 도전`,
    present: '발표',
    stopPresenting: '전체 화면 끝내기',
  },

  controls: {
    speed: '속도',
    perSecond: (steps) => `${number(steps)}/초`,
    stepsASecond: (steps) => `초당 ${number(steps)}단계`,
    fastest: '최고',
    runToEnd: '끝까지 실행',
    tried: '시도한 칸',
    backtracks: '백트래킹',
    solutions: '찾은 해',
  },

  timeline: {
    position: '탐색 위치',
    stepNumber: '이동할 단계',
    of: (total) => `/ ${number(total)}단계`,
    measuring: '단계까지 (전체 길이를 재는 중…)',
    tooLarge: '단계까지 (전체는 너무 커서 잴 수 없음)',
    'previous-solution': '이전 해',
    'next-solution': '다음 해',
    'next-dead-end': '다음 막다른 길',
    'step-over': '건너뛰기',
    'step-out': '빠져나가기',
  },

  tree: {
    name: '상태 공간 트리',
    root: '탐색의 시작',
    row: (row) => `${row}행`,
    fate: { rejected: '가지치기', solution: '해', 'dead-end': '막다른 길', branch: '탐색함' },
    open: '현재 경로',
    ahead: '아직 시도하지 않음',
    folded: '접힌 단계 수',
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

  settings: {
    size: '크기',
    piece: '말',
    strategy: '전략',
    coordinates: '좌표',
    counting: { '0': '0부터', '1': '1부터', chess: '체스식(a1)' },
    theme: '테마',
    themes: { auto: '시스템 설정', light: '밝게', dark: '어둡게' },
    tool: '칸을 누르면',
    tools: { place: '놓기', block: '막기', inspect: '살펴보기' },
    ask: '먼저 묻기',
    shade: '공격받는 칸 표시',
    panels: '패널',
  },

  problem: {
    wrongValue: (key, text, allowed) =>
      `${key}="${text}" 값을 쓸 수 없습니다. 가능한 값: ${allowed}`,
    whole: (min, max) =>
      max === null ? `${number(min)} 이상의 정수` : `${number(min)}부터 ${number(max)}까지의 정수`,
    one: (names) => `${names} 중 하나`,
    some: (names) => `${names} 중 하나 이상`,
    squares: '"0,1 2,3"처럼 공백으로 나눈 행,열 목록',
    square: '행,열 하나',
    speed: '0보다 큰 초당 단계 수 또는 max',
    flag: '빈 값, true, false',
    language: 'en, ko 같은 언어 태그',
    unblocked: '고정한 칸과 막은 칸이 겹치지 않는 목록',
    onBoard: (n) => `행과 열이 0부터 ${n - 1}까지인 판 위의 칸`,
    needsScript: (mode) =>
      `mode="${mode}" 기능을 쓰려면 nqueens.js 다음에 practice.js 스크립트를 넣어야 합니다.`,
    unsupported:
      'SIMD를 지원하는 WebAssembly가 필요합니다(Chrome 115, Firefox 113, Safari 16.4 이상). ' +
      "Content-Security-Policy를 쓴다면 'wasm-unsafe-eval' 항목을 허용해야 합니다.",
  },
}

const formats: typeof en.page.notation.formats = {
  columns: '열 번호 목록',
  matrix: '0과 1의 행렬',
  picture: '문자 그림',
  chess: '체스 좌표',
  fen: 'FEN',
}

const notation: typeof en.page.notation = {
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
  notation,
}

const share: typeof en.addOns.share = {
  title: '공유',
  outlets: '공유할 형식',
  outlet: { link: '링크', embed: '삽입', picture: '그림', film: 'GIF', text: '텍스트' },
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
  staging: {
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
  film: {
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

const exercises: typeof en.addOns.exercises = {
  exercise: '연습 문제',
  title: {
    predict: '다음 단계 맞히기',
    finish: '판 완성하기',
    diagonal: '대각선 번호 맞히기',
  },
  progress: (number, total) => `문제 ${number} / ${total}`,
  score: (correct, total) => `${total}문제 중 ${correct}문제 정답`,
  check: '확인',
  next: '다음 문제',
  toSummary: '결과 보기',
  right: '정답입니다.',
  wrong: '오답입니다.',
  youSaid: (answer) => `오답입니다. 내 답: ${answer}.`,
  sizes: (min, max, n) =>
    `이 연습은 n = ${min}부터 ${max}까지만 할 수 있습니다. n = ${n}에는 문제가 없습니다.`,

  predict: {
    rules: (strategy, about) => `행은 위에서부터, 열은 왼쪽부터 탐색합니다. ${strategy}: ${about}`,
    ask: '탐색의 다음 단계는 무엇일까요?',
    last: (sentence) => `직전 단계: ${sentence}`,
    choices: '다음 단계',
    kind: { place: '놓기', reject: '가지치기', backtrack: '백트래킹', solution: '해 발견' },
    how: (kinds) => `답이 ${kinds.join(' 또는 ')}일 때는 칸도 고르세요.`,
    needsKind: '아래에서 단계를 고른 뒤 확인을 누르세요.',
    needsSquare: '어느 칸일까요? 판에서 고르세요.',
    square: '칸',
    order: '다른 칸을 볼 차례입니다.',
  },

  finish: {
    rules: (piece) =>
      `서로 공격하지 않도록 빈 행마다 ${piece}을 하나씩 놓으세요. 방법은 단 하나입니다.`,
    ask: (count, piece) => `${piece} ${count}개를 더 놓아 판을 완성하세요.`,
    how: '칸을 누르면 말을 놓고, 다시 누르면 거둡니다.',
    missing: (count, piece) => `먼저 ${piece} ${count}개를 더 놓으세요.`,
    pinnedRow: (piece) => `그 행에는 이미 ${piece}이 있습니다.`,
    blocked: '막힌 칸에는 놓을 수 없습니다.',
    hint: '힌트',
    giveUp: '정답 보기',
    look: (row, choices) =>
      `공격받는 칸을 표시했습니다. ${row}행에는 안전한 칸이 ${choices === 1 ? '하나뿐입니다' : `${choices}개로 가장 적습니다`}.`,
    placed: (square, piece) => `${square}에 ${piece}을 놓습니다.`,
    remove: (square, piece) => `${square}에 ${piece}을 두면 판을 완성할 수 없습니다.`,
    done: '모든 행을 채웠습니다. 확인을 누르세요.',
    shown: '정답은 다음과 같습니다.',
    only: (squares) => `유일한 방법: ${squares}.`,
  },

  diagonal: {
    rules:
      '대각선의 번호는 그 대각선이 0행과 만나는 열입니다. 판 바깥에서 만날 수도 있습니다. 번호를 구할 때는 행과 열을 왼쪽 위에서 0부터 셉니다.',
    ask: (line, square) => `${square}을 지나는 ${line}은 몇 번일까요?`,
    how: '번호는 음수일 수도 있습니다.',
    index: '번호',
    here: (sum) => `이 칸은 ${sum}입니다.`,
    sign: '부호 바꾸기',
    needsNumber: '3, −2 같은 정수를 입력하세요.',
    slip: {
      'other-diagonal': '다른 쪽 대각선의 번호입니다.',
      reversed: '빼는 순서가 바뀌었습니다.',
      'counted-from-one': '1부터 센 값입니다.',
    },
  },

  settings: {
    name: '연습 문제 설정',
    questions: '문제 수',
    seed: (seed) => `시드 ${seed}`,
    reseed: '새 문제',
  },

  summary: {
    title: '결과 요약(본인 보고)',
    about: '학습자의 브라우저에서 만든 기록이며, 따로 검증하지 않았습니다.',
    right: '정답',
    wrong: '오답',
    hints: (count) => `힌트 ${count}번`,
    copy: '요약 복사',
    copied: '복사했습니다.',
    copyByHand: '브라우저가 복사를 허용하지 않았습니다. 선택된 글을 직접 복사하세요.',
    again: '다시 풀기',
  },

  worksheet: {
    title: '학습지와 정답지',
    print: '인쇄',
    download: '내려받기',
    cannotPrint: '이 페이지에서는 인쇄할 수 없습니다. 학습지를 내려받아 인쇄하세요.',
    name: '이름',
    date: '날짜',
    key: '정답지',
  },
}

const ownCode: typeof en.addOns.ownCode = {
  tasks: '작성할 코드',
  task: {
    solution: 'solution(n)',
    solvers: 'solvers.js',
    board: 'Board.js',
    printout: '다른 언어',
  },
  editor: (task) => `편집기: ${task}`,
  invite: {
    solution:
      '퀸 n개를 놓는 방법의 수를 세는 solution(n) 함수를 작성하거나 붙여 넣으세요. ‘실행 보기’는 코드의 움직임을 이 보드에 보여 주고, ‘검사하기’는 n = 1~8을 확인합니다.',
    solvers:
      'solvers.js를 작성하거나 붙여 넣으세요. ‘실행 보기’는 코드의 움직임을 이 보드에 보여 주고, ‘검사하기’는 함수마다 n = 0~8을 확인합니다.',
    board: 'Board.js를 작성하거나 붙여 넣은 뒤, 칸을 눌러 내 메서드의 답을 확인하세요.',
    printout:
      '프로그램이 해를 [1, 3, 0, 2]처럼 열 번호의 배열로 한 줄에 하나씩 출력하게 하세요. 그 출력을 붙여 넣고 ‘검사하기’를 누르세요.',
  },
  check: '검사하기',
  watch: '실행 보기',
  click: '눌러 보기',
  stop: '중지',
  running: '실행 중…',
  checking: (call) => `${call} 검사 중…`,
  size: 'n',
  piece: '말',
  solver: '함수',
  runOn: '사용할 Board',
  boards: { ours: '기본 Board', own: '내 Board.js' },
  loadStarter: '시작 코드 불러오기',
  undoStarter: '내 코드로 되돌리기',
  cannotSave: '이 브라우저에서는 코드가 저장되지 않습니다. 나가기 전에 복사해 두세요.',
  changed: '실행한 뒤에 코드가 바뀌었습니다.',

  showLine: (place) => `${place} 보기`,
  watchThis: '이 실행 보기',
  clickThis: '이 보드 눌러 보기',
  checkBoard: 'Board.js 검사하기',

  position: '실행 위치',
  progress: (at, count) => `${number(at)} / ${number(count)}`,
  start: (call) => `${call} 호출은 빈 보드에서 시작합니다.`,
  puts: (line, piece, square) => `${line}번째 줄이 ${square}에 ${piece}을 놓습니다.`,
  takes: (line, piece, square) => `${line}번째 줄이 ${square}의 ${piece}을 치웁니다.`,
  solved: '해를 찾았습니다.',
  right: (returned) => `${returned}. 정답입니다.`,
  cut: (moves) => `처음 ${number(moves)}번의 움직임만 보여 줍니다.`,
  noBoard:
    '이 코드에서는 보드를 찾지 못해 움직임을 보여 줄 수 없지만, 답은 검사했습니다. togglePiece, 열 번호를 담은 배열, 0과 1로 된 2차원 배열을 따라갈 수 있습니다.',
  nothingToWatch:
    '실행할 함수가 없습니다. solution(n) 함수나 countNQueensSolutions 같은 함수를 정의하세요.',
  logs: (count) => `콘솔 (${number(count)})`,
  moreLogs: (count) => `… 외 ${number(count)}줄`,

  method: '메서드',
  yours: '내 답',
  expected: '정답',
  threw: '오류',
  agree: '이 보드에서는 내 메서드의 답이 모두 맞습니다.',
  disagree: (count) => `이 보드에서 메서드 ${count}개의 답이 정답과 다릅니다.`,
  noOwnBoard: '이 코드에는 충돌 메서드를 가진 Board가 없습니다.',
  clear: '보드 비우기',

  printout: {
    noArrays: '[1, 3, 0, 2] 같은 열 번호 배열이 있는 줄이 없습니다.',
    tooLong: (line, limit) => `${line}번째 줄의 배열이 너무 깁니다. n은 ${limit} 이하여야 합니다.`,
    tooMuch: (limit) => `내용이 ${number(limit)}자를 넘습니다.`,
    complete: (n) => `n = ${n}의 해가 모두 있고, 틀린 해도 없습니다.`,
    offBoard: (line, row) => `${line}번째 줄에서 ${row}행의 열 번호가 보드를 벗어납니다.`,
    illegal: (line, clash) => `${line}번째 줄은 해가 아닙니다. ${clash}`,
    repeated: (line, first) => `${line}번째 줄은 ${first}번째 줄과 같습니다.`,
    missing: (columns) => `빠진 해가 있습니다: ${columns}`,
    fromOne: '출력은 열을 1부터 세지만, 보드는 0부터 셉니다.',
    start: '재생을 누르면 한 줄씩 보여 줍니다.',
    line: (line) => `${line}번째 줄입니다.`,
  },

  starter: {
    solution: '퀸 n개를 서로 공격하지 못하게 놓는 방법의 수를 셉니다.',
    columns: 'columns[row]는 그 행에 놓인 퀸의 열',
    diagonals: '직접 해 보세요: 퀸은 두 대각선 방향으로도 공격합니다.',
    solvers:
      'new Board({ n })에는 togglePiece(row, col), rows(), hasAnyQueensConflicts()가 있습니다.',
    find: '해 하나를 0과 1의 2차원 배열로 반환하세요. 해가 없으면 모두 0입니다.',
    count: '해의 개수를 반환하세요.',
    board: '직접 해 보세요. 한 줄에 말이 둘 이상 있으면 충돌입니다.',
    major: '↘ index는 col - row이고, 음수일 수도 있습니다',
    minor: '↙ index는 col + row이고, 마지막 열보다 클 수도 있습니다',
  },
}

const review: typeof en.addOns.review = {
  piece: { queen: '퀸', rook: '룩' },
  lineKind: { row: '행', column: '열', major: '↘ 대각선(major)', minor: '↙ 대각선(minor)' },
  square: (row, col) => `${row}행 ${col}열`,
  line: (line) => `${line}번째 줄`,
  status: {
    right: '맞음',
    wrong: '틀림',
    undecided: '판정 보류',
    unwritten: '아직 작성 안 함',
    absent: '이 파일에 없음',
  },
  verdict: {
    right: '검사한 내용이 모두 맞습니다.',
    wrong: '틀린 곳이 있습니다.',
    undecided: '판정 보류: 틀린 곳은 찾지 못했지만, 끝까지 실행하지 못한 크기가 있습니다.',
    unwritten: '아직 작성하지 않은 부분이 있습니다.',
    notRun: '코드를 실행하지 못했습니다.',
  },
  nothingFound:
    '검사할 함수가 없습니다. solution(n) 함수, countNQueensSolutions 같은 스프린트 함수, Board 가운데 하나를 정의하세요.',
  passed: (sizes) => `n = ${sizes} 통과`,
  sizeRange: (first, last) => `${first}~${last}`,
  passedOnOurBoard: (sizes) => `n = ${sizes}에서는 내 Board.js로 시간이 모자라 기본 Board로 실행`,
  ranOn: { own: '내 Board.js로 실행했습니다.', ours: '기본 Board로 실행했습니다.' },

  returned: (call, value) => `${call}의 반환값은 ${value}입니다`,
  returnedBoard: (call) => `${call}에서 반환한 보드`,
  count: (returned, expected) => `${returned}. 정답은 ${expected}입니다.`,
  attack: (returned, clash) => `${returned}는 해가 아닙니다. ${clash}`,
  clash: (piece, first, second, line) =>
    `${first}과 ${second}의 ${piece}이 같은 ${line}에 있습니다.`,
  pieces: (returned, found, expected, piece) =>
    `${returned}에는 ${piece}이 ${found}개 있습니다. ${expected}개여야 합니다.`,
  notACount: (returned) => `${returned}. 해의 개수를 숫자로 반환해야 합니다.`,
  notABoard: (returned, n) =>
    `${returned}. ${n === 0 ? '빈 배열' : `0과 1로 채운 ${n} × ${n} 2차원 배열`}을 반환해야 합니다.`,
  overlooked: (returned, count, piece, line) =>
    `${returned}. 하지만 이 ${piece} ${count}개가 ${line}에 있습니다.`,
  thatLine: '바로 그 줄',
  oneLine: (kind) => `같은 ${kind}`,
  imagined: (returned) => `${returned}. 하지만 이 보드에는 그런 충돌이 없습니다.`,
  notABoolean: (returned, expected) => `${returned}. ${expected}를 반환해야 합니다.`,
  didNotFinish: (call, why) => `${call} 호출이 끝나지 못했습니다. ${why}`,

  stop: {
    syntax: '자바스크립트 문법에 맞지 않습니다',
    error: '실행 중에 오류가 났습니다',
    time: '시간이 초과되었습니다',
    loop: '끝나지 않는 듯한 반복문에서 시간이 초과되었습니다',
    memory: '메모리가 모자랍니다',
    stack: '호출이 너무 깊어졌습니다. 재귀가 종료 조건에 닿는지 확인하세요',
    'too-long': '코드가 200,000자를 넘습니다',
  },
  sandbox: {
    refused:
      '이 페이지는 워커를 허용하지 않아 코드를 실행할 수 없습니다. Content-Security-Policy에 worker-src blob: 설정이 필요합니다.',
    silent: '시간이 초과되었습니다.',
    broke: '이 코드를 실행하다가 샌드박스가 멈췄습니다.',
  },

  mistake: {
    'zero-size':
      'n = 0은 따로 생각해야 합니다. 빈 보드가 하나뿐인 해이므로 개수는 1, 보드는 빈 배열입니다.',
    'no-undo':
      '되돌리기가 빠졌습니다. 앞서 놓은 말이 남은 채로 다음 칸을 시도합니다. 재귀 호출이 끝나면, 안전한 자리였든 아니든 놓았던 말을 치우세요.',
    'rows-emptied':
      '해를 찾았지만 백트래킹이 그 해를 지웠습니다. 저장해 둔 행이 보드의 행과 같은 배열이기 때문입니다. 찾았을 때 rows.map(row => row.slice())처럼 복사하거나 탐색을 멈추세요.',
    'shared-rows':
      '한 번 놓았는데 열 전체가 채워졌습니다. 모든 행이 같은 배열이기 때문입니다. fill()로 채우지 말고 행마다 새 배열을 만드세요.',
    'missing-major':
      '↘ 대각선(major)을 검사하지 않습니다. col − row 값이 같으면 같은 대각선입니다.',
    'missing-minor':
      '↙ 대각선(minor)을 검사하지 않습니다. col + row 값이 같으면 같은 대각선입니다.',
    'missing-diagonal':
      '대각선을 한 방향만 검사할 때 나오는 개수입니다. col − row와 col + row를 모두 비교하세요.',
    'no-diagonals': '룩의 해의 개수와 같습니다. 대각선을 전혀 검사하지 않습니다.',
    'stops-early': '첫 번째 해에서 탐색이 멈춥니다. 모두 세려면 계속 탐색해야 합니다.',
    'mark-stays':
      '되돌리기가 빠졌습니다. 이 줄에서 사용 중이라고 표시한 뒤 그 표시를 지우지 않습니다. 재귀 호출이 끝나면 지우세요.',
    'no-solution': '이 크기에는 해가 없으므로 0으로만 채운 보드를 반환하세요.',
    'state-kept':
      '이 호출만 따로 하면 맞지만, 다른 호출 뒤에는 틀립니다. 개수와 보드를 함수 안에서 선언하세요.',
    'own-board': '기본 Board로 실행하면 맞습니다. 내 Board.js에서 원인을 찾아보세요.',
    'off-board-major':
      '보드 왼쪽 바깥에서 시작하는 대각선에서만 틀립니다. 인덱스 col − row는 −(n − 1)부터 n − 1까지여서 음수일 수도 있습니다. 보드 밖의 칸은 건너뛰고 계속 살펴보세요.',
    'off-board-minor':
      '보드 오른쪽 바깥에서 시작하는 대각선에서만 틀립니다. 인덱스 col + row는 0부터 2n − 2까지여서 마지막 열보다 클 수도 있습니다. 보드 밖의 칸은 건너뛰고 계속 살펴보세요.',
  },
  picture: {
    asked: '검사에 쓴 보드',
    returned: '반환한 보드',
    moment: '그 순간의 보드',
    accepted: '해로 잘못 세는 보드',
    missed: '내 보드에 한 번도 나오지 않은 해',
  },
}

export const addOns: typeof en.addOns = { share, exercises, ownCode, review }
