//! The row-by-row solver as a run. It skips what it seeks past, and has no cap on its steps.

use super::{
    AnyTree, Branch, Cause, Count, Counter, Marks, Measuring, Memory, Moment, Nodes, Playable,
    Progress, Reason, Step, Timeline, Tree,
};
use crate::Square;
use crate::mask::{columns, contains};
use crate::search::{
    self, Fate, Goal, Judges, Jump, Node, Path, Solver, StepKind, Surveyor, Travel, Visit, measure,
};

impl Playable for Solver {
    fn moment(&self) -> Moment {
        let tally = self.tally();
        Moment {
            step: self.peek_back().map(|step| self.explain(step)),
            next: self.peek().map(|step| self.explain(step)),
            candidate: self.candidate(),
            pieces: self.columns().squares().collect(),
            pinned: self.puzzle().pinned().collect(),
            route: self.columns(),
            counters: vec![
                (Counter::Checked, 1 + tally.tried()),
                (Counter::Promising, 1 + self.moment.safe_places),
                (Counter::Backtracks, tally.backtracks),
                (Counter::Solutions, tally.solutions),
            ],
            marks: Marks { rejected: self.rejected(), ..Marks::default() },
            memory: Some(Memory { written: self.written(), masks: self.masks().collect() }),
            local: None,
        }
    }

    fn progress(&self) -> Progress {
        let tally = self.tally();
        Progress { index: self.index(), solutions: tally.solutions, dead_ends: tally.dead_ends }
    }

    fn forward(&mut self) -> bool {
        self.next().is_some()
    }

    fn backward(&mut self) -> bool {
        self.previous().is_some()
    }

    fn tree(&self) -> Option<&dyn AnyTree> {
        Some(self)
    }

    fn travel(&mut self, goal: &Goal, work: u64) -> Travel {
        Solver::travel(self, goal, work)
    }

    fn measure(self: Box<Self>) -> Measuring {
        let mut surveyor = Surveyor::new(*self);
        Box::new(move || {
            Ok(surveyor.work()?.map(|survey| Timeline {
                steps: survey.total.steps(),
                solutions: survey.total.solutions,
                marks: survey.marks,
                landmarks: survey.landmarks,
            }))
        })
    }

    fn adopt(&mut self, landmarks: &[u64]) {
        Solver::adopt(self, landmarks);
    }

    fn goal_of(&mut self, jump: Jump) -> Option<Goal> {
        Solver::goal_of(self, jump)
    }
}

impl Solver {
    fn explain(&self, step: search::Step) -> Step {
        let square = step.square;
        let reason = match (step.kind, step.by, self.judges()) {
            (_, Some(attack), Judges::OnAFullBoard) => Reason::BoardFails(attack),
            (_, Some(attack), _) => Reason::Attacked(attack),
            (StepKind::Solution, ..) => Reason::Solution,
            (StepKind::Backtrack, ..) => Reason::Backtrack(self.cause(&step.columns, square)),
            _ if self.puzzle().pinned().any(|pin| pin == square) => Reason::Pinned,
            (.., Judges::BeforePlacing) => Reason::Safe,
            _ => Reason::Unchecked,
        };
        Step { square, reason, line: None }
    }

    /// Why the piece on `square`, below those of `above`, is taken up.
    fn cause(&self, above: &Path, square: Square) -> Cause {
        let tree = &self.tree;
        let node = tree.child(&tree.find(above).unwrap_or_default(), square.col);
        match tree.fate(&node) {
            Fate::Rejected => Cause::Rejected,
            Fate::Solution => Cause::Solution,
            Fate::Branch => Cause::Exhausted,
            // Such a search fails on full boards, and knows nothing of safe squares.
            Fate::DeadEnd if tree.judges == Judges::OnAFullBoard => match tree.candidates(&node) {
                0 => Cause::NoFreeSquare,
                _ => Cause::Exhausted,
            },
            Fate::DeadEnd => {
                let attacked = node.attacks.all() | tree.puzzle.attacked_by_pins(node.row());
                match tree.puzzle.all_columns() & !attacked {
                    0 => Cause::NoSafeSquare,
                    _ => Cause::NoFreeSquare,
                }
            }
        }
    }
}

impl Tree for Solver {
    type Node = Node;

    fn root(&self) -> Node {
        Node::default()
    }

    fn children(&self, node: &Node) -> impl Iterator<Item = (Branch, Node)> {
        columns(self.tree.candidates(node)).map(|col| {
            let child = self.tree.child(node, col);
            let branch = Branch {
                key: col as u8,
                square: Square::new(node.row(), col),
                fate: self.tree.fate(&child).into(),
                is_promising: !node.has_conflict && contains(self.tree.safe(node), col),
            };
            (branch, child)
        })
    }

    fn visit(&self, route: &Path) -> Visit {
        self.moment.visit(route)
    }

    fn prunes(&self) -> bool {
        self.judges() != Judges::OnAFullBoard
    }

    fn count_below(&self, node: &Node, nodes: Nodes, allowance: u32) -> Option<Count> {
        if self.tree.candidates(node) == 0 {
            return Some(Count::default());
        }
        let below = measure(&self.tree, node, allowance);
        let nodes = if nodes == Nodes::Checked { below.tally.tried() } else { below.safe_places };
        (below.is_complete && nodes < u64::MAX).then_some(Count { nodes, work: below.work as u32 })
    }
}
