// Specs in the manner of a bootcamp's: a classic script that knows only globals. They are run by
// mocha, in Node and in Chromium, with and without the learner's solvers.js beside this file.

function boardOf(picture) {
  return new Board(picture.split(' ').map((row) => [...row].map((cell) => Number(cell === 'Q'))))
}

describe('Board', () => {
  const kinds = [
    'Row',
    'Col',
    'MajorDiagonal',
    'BackSlash',
    'MinorDiagonal',
    'Slash',
    'Rooks',
    'Queens',
  ]
  const conflicts = {
    '.Q.. ...Q Q... ..Q.': [],
    '... Q.Q ...': ['Row', 'Rooks', 'Queens'],
    '..Q ... ..Q': ['Col', 'Rooks', 'Queens'],
    '... Q.. .Q.': ['MajorDiagonal', 'BackSlash', 'Queens'],
    '... ..Q .Q.': ['MinorDiagonal', 'Slash', 'Queens'],
  }
  for (const [picture, expected] of Object.entries(conflicts)) {
    it(`finds the conflicts of ${picture}`, () => {
      for (const kind of kinds) {
        expect(boardOf(picture)[`hasAny${kind}Conflicts`](), kind).to.equal(expected.includes(kind))
      }
    })
  }

  it('names a diagonal by the column where it meets row 0', () => {
    const board = boardOf('... Q.Q .Q.')
    expect(
      board.hasMajorDiagonalConflictAt(board._getFirstRowColumnIndexForBackSlashOn(2, 1)),
    ).to.equal(true)
    expect(
      board.hasSlashConflictAt(board._getFirstRowColumnIndexForMinorDiagonalOn(2, 1)),
    ).to.equal(true)
    expect([-1, 0, 1].map((index) => board.hasBackSlashConflictAt(index))).to.eql([
      true,
      false,
      false,
    ])
  })

  it('answers false for a line that is not on the board', () => {
    const board = boardOf('QQ QQ')
    for (const index of [-2, 3, 0.5, 2 ** 32, Number.NaN, undefined]) {
      expect([board.hasRowConflictAt(index), board.hasMajorDiagonalConflictAt(index)]).to.eql([
        false,
        false,
      ])
    }
    expect(board.hasColConflictAt('1')).to.equal(true)
  })

  it('sees a conflict through an empty square', () => {
    const board = boardOf('Q.. ... ..Q')
    expect(board.hasAnyQueenConflictsOn(1, 1)).to.equal(true)
    expect(board.hasAnyRooksConflictsOn(1, 1)).to.equal(false)
    expect(board.hasAnyQueenConflictsOn(0, 1)).to.equal(false)
  })

  it('has live rows, which it adopts from a matrix', () => {
    const matrix = boardOf('.. ..').rows()
    const board = new Board(matrix)
    expect(board.rows()).not.to.equal(board.rows())
    expect(board.attributes).to.eql({ n: 2, 0: [0, 0], 1: [0, 0] })
    matrix[0][0] = 1
    board.rows()[0][1] = 1
    expect(board.hasRowConflictAt(0)).to.equal(true)
    board.get(0)[0] = 0
    board.attributes[1] = [0, 1]
    expect([board.hasRowConflictAt(0), board.hasColConflictAt(1)]).to.eql([false, true])
  })

  it('keeps boards apart, whatever their sizes', () => {
    const boards = [boardOf('QQ ..'), boardOf('Q. ..'), new Board({ n: 40 }), new Board([])]
    boards[2].togglePiece(39, 0)
    boards[2].togglePiece(0, 39)
    const answers = [...boards, ...boards].map((board) => board.hasAnyQueensConflicts())
    expect(answers).to.eql([true, false, true, false, true, false, true, false])
  })

  it('throws for a row off the board, and not for a column', () => {
    const board = boardOf('Q. ..')
    expect(() => board.togglePiece(2, 0)).to.throw('no row 2')
    board.togglePiece(0, 2)
    expect(board.hasAnyRowConflicts()).to.equal(false)
    expect([board._isInBounds(0, 2), board._isInBounds(1, 1)]).to.eql([false, true])
  })

  it('fires change on a toggle, and on a set that makes a difference', () => {
    const board = new Board({ n: 2 })
    const seen = []
    board.on('change', () => seen.push(board.rows().join(' ')))
    board.togglePiece(0, 1)
    board.set(0, [0, 1])
    board.set({ 1: [1, 0] })
    board.set(1, [0, 0], { silent: true })
    expect(seen).to.eql(['0,1 0,0', '0,1 1,0'])
    expect(board.get(1)).to.eql([0, 0])
  })

  it('has on, once, off and trigger', () => {
    const board = new Board({ n: 1 })
    const heard = []
    function note(what) {
      this.push(what)
    }
    board.on('ping pong', note, heard).once('ping', (what) => heard.push(`once ${what}`))
    board.trigger('ping', 1).trigger('ping', 2).off('ping', note).trigger('ping pong', 3)
    board.off().on('all', note, heard).trigger('pong')
    expect(heard).to.eql([1, 'once 1', 2, 3, 'pong'])
  })
})

describe('BoardView', () => {
  it('calls its own render on each change', () => {
    const view = new BoardView({ model: new Board({ n: 4 }) })
    let renders = 0
    view.render = () => renders++
    view.model.togglePiece(0, 0)
    view.model.trigger('change')
    expect(renders).to.equal(2)
  })
})

describe('solvers', () => {
  const sizes = [0, 1, 2, 3, 4, 5, 6, 7, 8]
  const piecesOn = (board) => board.rows().flat().filter(Boolean).length

  it('count', () => {
    expect(sizes.map((n) => countNQueensSolutions(n))).to.eql([1, 1, 0, 0, 2, 10, 4, 40, 92])
    expect(sizes.slice(0, 7).map((n) => countNRooksSolutions(n))).to.eql([1, 1, 2, 6, 24, 120, 720])
    expect(countNQueensSolution(6)).to.equal(4)
  })

  it('find', () => {
    for (const n of sizes) {
      const [rooks, queens] = [new Board(findNRooksSolution(n)), new Board(findNQueensSolution(n))]
      expect([rooks.get('n'), piecesOn(rooks), rooks.hasAnyRooksConflicts()]).to.eql([n, n, false])
      expect([queens.get('n'), queens.hasAnyQueensConflicts()]).to.eql([n, false])
      expect(piecesOn(queens)).to.equal(n === 2 || n === 3 ? 0 : n)
    }
  })
})
