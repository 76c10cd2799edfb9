// On seeded puzzles, each claim of each reason is checked against the board that is on show.
import { expect, test } from './support.js'

/** Runs in the page. It knows the rules for itself, and reads squares as the labels name them. */
async function audit({ seed, strategies }) {
  const viewer = document.querySelector('n-queens')
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
    return Math.floor((seed / 2 ** 32) * limit)
  }
  const [falsehoods, seen] = [[], new Set()]

  function claimsOf({ n, piece, coordinates, blocked, pieces: pins }, pieces) {
    const SQUARE = '((?:[Rr]ow \\d+, column \\d+)|(?:[Ss]quare [a-z]\\d+))'
    const rowOf = (label) => (coordinates === 'chess' ? n - label : label - coordinates)
    const read = (name) => {
      const [, file, rank] = /quare ([a-z])(\d+)/.exec(name) ?? []
      const [row, col] = name.match(/\d+/g)
      return file ? [rowOf(rank), file.charCodeAt(0) - 97] : [rowOf(row), col - coordinates]
    }
    const has = (squares, square) => squares.some((one) => `${one}` === `${square}`)
    const lineOf = ([a, b], [c, d]) => {
      if (a === c || b === d) return a === c && b === d ? '' : a === c ? 'row' : 'column'
      return piece === 'rook' ? '' : b - a === d - c ? 'major' : a + b === c + d ? 'minor' : ''
    }
    const isSafe = (square, among = pieces) => !among.some((one) => lineOf(one, square))
    const row = (at) => Array.from({ length: n }, (_, col) => [at, col])
    const open = (at, among) =>
      row(at).filter(
        (one) =>
          isSafe(one, among) &&
          !has(blocked, one) &&
          (has(pins, one) || !pins.some(([pinned]) => pinned === at)),
      )
    const count = (pinned, avoided, placed = []) =>
      placed.length === n
        ? Number(pinned.every((pin) => has(placed, pin)))
        : row(placed.length)
            .filter((one) => isSafe(one, placed) && !has(avoided, one))
            .reduce((sum, one) => sum + count(pinned, avoided, [...placed, one]), 0)
    const pairs =
      pieces.reduce((sum, one) => sum + pieces.filter((other) => lineOf(one, other)).length, 0) / 2
    const others = (square) => pieces.filter(([at]) => at !== square[0])

    return Object.entries({
      [`${SQUARE} is safe`]: (at) => isSafe(read(at)) && !has(blocked, read(at)),
      [`${SQUARE} is blocked`]: (at) => has(blocked, read(at)),
      [`Nothing attacks the ${piece} at ${SQUARE}`]: (at) =>
        has(pieces, read(at)) && isSafe(read(at)),
      [`goes on ${SQUARE}`]: (at) => has(pieces, read(at)),
      [`${SQUARE} is pinned`]: (at) => has(pins, read(at)),
      [`${SQUARE} is on the (\\w+).* of the ${piece} at ${SQUARE}`]: (at, line, from) =>
        has(pieces, read(from)) && lineOf(read(from), read(at)) === line,
      'ow (\\d+), column (\\d+) .*ow (\\d+), column (\\d+): \\|(\\d+) − (\\d+)\\| = \\|(\\d+) − (\\d+)\\|':
        (a, b, c, d, ...sum) =>
          `${sum}` === `${[a, c, b, d]}` && Math.abs(a - c) === Math.abs(b - d),
      [`at ${SQUARE} and ${SQUARE} share a (\\w+)`]: (a, b, line) =>
        lineOf(read(a), read(b)) === line,
      'The full board fails': () => pieces.length === n && pairs > 0,
      [`no safe square\\..* at ${SQUARE}`]: (at) =>
        row(read(at)[0] + 1).every((one) => !isSafe(one, [...pieces, read(at)])),
      [`no square left to use\\..* at ${SQUARE}`]: (at) =>
        open(read(at)[0] + 1, [...pieces, read(at)]).length === 0 || pairs > 0 || !isSafe(read(at)),
      [`take up the ${piece} at ${SQUARE}`]: (at) => !has(pieces, read(at)),
      'Solution \\d+: \\[(.*)\\]': (list) =>
        pairs === 0 && list.split(', ').every((col, at) => has(pieces, [at, col - coordinates])),
      'Solution \\d+: ([a-z][^.]*)': (list) =>
        pairs === 0 && list.split(' ').every((name) => has(pieces, read(`square ${name}`))),
      '(\\d+) of (\\d+) \\w+, no conflict': (placed, all) =>
        pairs === 0 && `${[placed, all]}` === `${[pieces.length, n]}`,
      'Done: (\\d+)': (found) => count(pins, blocked) === Number(found),
      'no solution for n = (\\d+)': () => count([], []) === 0,
      'No solution keeps': () => count(pins, []) === 0 && count([], blocked) > 0,
      'No solution avoids': () => count([], blocked) === 0 && count([], []) > 0,
      'No solution both': () =>
        count(pins, blocked) === 0 && count(pins, []) * count([], blocked) > 0,
      // The sums of an inspected square count from 0, and say so where the labels do not.
      [`${SQUARE}.*?\\. (?:Counted .*\\((\\d+), (\\d+)\\)\\. )?Major .* = (\\S+); minor .* = (\\d+)`]:
        (at, r, c, major, minor) => {
          const [a, b] = read(at)
          const said = coordinates === '0' || `${[r, c]}` === `${[a, b]}`
          return said && Number(major.replace('−', '-')) === b - a && Number(minor) === a + b
        },
      [`only open square of its row is ${SQUARE}`]: (at) =>
        `${open(read(at)[0], others(read(at)))}` === `${read(at)}`,
      [`${SQUARE}, the first of (\\d+) open`]: (at, all) => {
        const squares = open(read(at)[0], others(read(at)))
        return squares.length === Number(all) && `${squares[0]}` === `${read(at)}`
      },
      [`(?:With |fewest open squares \\()(\\d+).* goes on ${SQUARE}`]: (fewest, at) => {
        const before = others(read(at))
        const empty = row(0)
          .map(([, other]) => other)
          .filter((other) => !before.some(([filled]) => filled === other))
        return (
          open(read(at)[0], before).length === Number(fewest) &&
          empty.every((other) => open(other, before).length >= fewest)
        )
      },
      '(?:row|rank) (\\d+) has no open square': (label) => open(rowOf(label), pieces).length === 0,
      '(?:h =|h stays|h falls from \\d+ to) (\\d+)': (h) => pairs === Number(h),
      [`moves to ${SQUARE}, which has (\\w+)`]: (at, attackers) => {
        const on = (square) => others(square).filter((one) => lineOf(one, square)).length
        const rivals = row(read(at)[0]).filter((one) => !has(blocked, one))
        return (
          on(read(at)) === (Number(attackers) || 0) &&
          rivals.every((one) => on(one) >= on(read(at)))
        )
      },
    })
  }

  for (const strategy of strategies) {
    for (const piece of ['queen', 'rook']) {
      for (const coordinates of ['0', '1', 'chess']) {
        for (let puzzle = 0; puzzle < 3; puzzle++) {
          const n = 3 + below(piece === 'queen' ? 4 : 2)
          const squares = (most) =>
            Array.from({ length: below(most + 1) }, () => [below(n), below(n)])
          const pieces = squares(2)
          const blocked = squares(5).filter((one) => !pieces.some((pin) => `${pin}` === `${one}`))
          Object.assign(viewer, {
            n,
            piece,
            strategy,
            coordinates,
            pieces,
            blocked,
            seed: below(99),
            step: 0,
          })
          for (let look = 0; look < 14; look++) {
            if (look % 4 === 2) await viewer.seek(look === 10 ? 1e6 : viewer.step + below(60))
            else if (look % 5 === 4) viewer.inspect = [below(n), below(n)]
            else if (look > 10) viewer.previous()
            else if (look > 0) viewer.next()
            await viewer.updateComplete
            const sentence = viewer.shadowRoot.querySelector('.reason p').textContent
            const cells = [...viewer.shadowRoot.querySelectorAll('[role=gridcell]')]
            const onBoard = cells
              .filter((cell) => cell.ariaLabel.includes(piece))
              .map((cell) => cell.dataset.square.split(',').map(Number))
            for (const [at, [pattern, holds]] of claimsOf(viewer.description, onBoard).entries()) {
              const found = new RegExp(pattern).exec(sentence)
              if (found) seen.add(at)
              if (found && !holds(...found.slice(1)))
                falsehoods.push(`${sentence} ${viewer.outerHTML}`)
            }
          }
        }
      }
    }
  }
  const claims = claimsOf(viewer.description, []).map(([pattern]) => pattern)
  return { falsehoods: falsehoods.slice(0, 5), unchecked: claims.filter((_, at) => !seen.has(at)) }
}

test('every reason is true, for every strategy, piece and choice of coordinates', async ({
  page,
  embed,
}) => {
  test.slow()
  await embed('<n-queens panels="board reason"></n-queens>')
  const strategies = [
    ...['check-first', 'toggle', 'brute-force', 'permutations', 'bitmask', 'flags'],
    ...['forward-checking', 'fewest-squares', 'hill-climbing', 'min-conflicts'],
  ]
  expect(await page.evaluate(audit, { seed: 1, strategies })).toEqual({
    falsehoods: [],
    unchecked: [],
  })
})
