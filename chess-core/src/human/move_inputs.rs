//! What a player notices about one move.

use super::inputs::{Digit, Sheet, flag, grade};
use super::scene::{LEADS, STAKES, Scene, cheapest, dearest, exposed, role};
use crate::engine::{Glance, exchange};
use crate::rules::{Bitboard, Move, MoveKind, Piece, Position, Role, Square, attacks};

/// Steps of the gap to the best move, in centipawns.
const GAPS: [i32; 19] =
    [1, 8, 16, 26, 38, 52, 70, 92, 120, 155, 200, 255, 320, 400, 500, 650, 850, 1200, 2500];

struct Look<'a> {
    scene: &'a Scene<'a>,
    mv: Move,
    mover: Digit,
    before: &'a Position,
    after: Position,
    /// The squares that the piece attacked, and those that it now does.
    reached: Bitboard,
    reaches: Bitboard,
}

pub fn describe(scene: &Scene, mv: Move, glance: Glance, sheet: &mut Sheet) {
    let (before, after) = (scene.position, scene.position.after(mv));
    let piece = |role| Piece { color: scene.us, role };
    let reached = attacks::of(piece(mv.role()), mv.from(), before.occupied());
    let reaches = attacks::of(piece(mv.promotion().unwrap_or(mv.role())), mv.to(), after.occupied());
    let look = Look { scene, mv, mover: (mv.role().index(), 6), before, after, reached, reaches };
    look.shape(sheet);
    look.safety(sheet);
    look.threats(sheet);
    look.kings_and_pawns(sheet);
    look.memory(sheet);
    look.scores(glance, sheet);
}

impl Look<'_> {
    fn shape(&self, sheet: &mut Sheet) {
        let (scene, mv, mover) = (self.scene, self.mv, self.mover);
        let (from, to) = (mv.from().relative_to(scene.us), mv.to().relative_to(scene.us));
        sheet.note([mover, scene.seen(mv.from())]);
        sheet.note([mover, scene.seen(mv.to())]);
        let heading = grade(i32::from(to.rank()) - i32::from(from.rank()), [0, 1]);
        sheet.note([mover, heading, flag(from.file() == to.file()), (usize::from(from.distance(to)) - 1, 5)]);
        sheet.note([
            mover,
            role(mv.captured()),
            flag(scene.recent(1).is_some_and(|last| last.to() == mv.to())),
        ]);
        let special = match (mv.kind(), mv.promotion()) {
            (MoveKind::Castle(_), _) => Some([0]),
            (MoveKind::EnPassant, _) => Some([1]),
            (MoveKind::Normal, promotion) => promotion.map(|role| [1 + role.index()]),
        };
        sheet.note_each([6], special);
        let (own, theirs) = (self.before.by_color(scene.us), self.after.by_color(!scene.us));
        let room = |reach: Bitboard| grade((reach - own).len() as i32, [2, 4, 7, 11]);
        sheet.note([mover, room(self.reached), room(self.reaches)]);
        let ahead = Bitboard::from(mv.to()).advanced(scene.us);
        let blocked = (ahead & theirs).first().and_then(|square| self.after.role_at(square));
        let is_in_the_way =
            (Bitboard::from(mv.to()).advanced(!scene.us) & self.after.by_piece(scene.us, Role::Pawn)).any();
        sheet.note([
            mover,
            grade(blocked.map_or(0, |role| 1 + i32::from(role != Role::Pawn)), [1, 2]),
            flag(is_in_the_way),
        ]);
    }

    fn safety(&self, sheet: &mut Sheet) {
        let (scene, mv, mover, us) = (self.scene, self.mv, self.mover, self.scene.us);
        let (attackers, guards) = (self.after.attackers(mv.to(), !us), self.after.attackers(mv.to(), us));
        sheet.note([mover, role(cheapest(&self.after, attackers)), flag(guards.any())]);
        sheet.note([
            (attackers.len(), 4),
            (guards.len(), 4),
            flag((guards & self.after.by_role(Role::Pawn)).any()),
        ]);
        let (attackers, guards) =
            (self.before.attackers(mv.from(), !us), self.before.attackers(mv.from(), us));
        sheet.note([mover, role(cheapest(self.before, attackers)), flag(guards.any())]);
        let is_news = scene.recent(1).is_some_and(|last| attackers.contains(last.to()));
        let [is_exposed, was_exposed] =
            [scene.exposed[0], scene.were_exposed[0]].map(|all| flag(all.contains(mv.from())));
        sheet.note([is_exposed, was_exposed, flag(is_news), flag(mv.is_capture())]);
        sheet.note([
            role(mv.captured()),
            grade(exchange(self.before, mv), [-550, -350, -150, -50, 50, 150, 250, 450]),
        ]);

        // How plain each danger is that the move leaves: old or new, and from what, how far away.
        let left = exposed(&self.after, us);
        let dangers = left.into_iter().filter_map(|square| {
            let attacker =
                self.after.attackers(square, !us).into_iter().min_by_key(|at| at.distance(square))?;
            let origin = [
                square == mv.to(),
                scene.were_exposed[0].contains(square),
                scene.exposed[0].contains(square),
            ];
            Some((square, attacker, origin.iter().position(|&holds| holds).unwrap_or(3)))
        });
        let mut dangers: Vec<_> = dangers.collect();
        dangers.sort_by_key(|danger| std::cmp::Reverse(self.role_on(danger.0)));
        dangers.truncate(2);
        sheet.note_each(
            [5, 4, 5],
            dangers.iter().map(|&(at, by, origin)| [self.role_on(at), origin, scene.age(by).0]),
        );
        let sight = |&(at, by, _): &(Square, Square, usize)| {
            let is_backward = at.relative_to(us).rank() > by.relative_to(us).rank();
            [self.role_on(by), usize::from(at.distance(by)) - 1, is_backward.into()]
        };
        sheet.note_each([6, 5, 2], dangers.first().map(sight));
        sheet.note([role(dearest(self.before, scene.exposed[0] - left - mv.from())), flag(mv.is_capture())]);
        let own = self.after.by_color(us) - self.after.by_role(Role::King);
        let is_attacked = |square| usize::from(self.after.attackers(square, !us).any());
        let guarded = (own & self.reaches) - self.reached;
        sheet
            .note_each([6, 5, 2], guarded.into_iter().map(|at| [mover.0, self.role_on(at), is_attacked(at)]));
        let deserted = (own & self.reached) - self.reaches - mv.to();
        sheet.note_each([5, 2], deserted.into_iter().map(|at| [self.role_on(at), is_attacked(at)]));
    }

    fn threats(&self, sheet: &mut Sheet) {
        let (scene, mv, mover, us) = (self.scene, self.mv, self.mover, self.scene.us);
        let (theirs, exposed) = (self.after.by_color(!us), exposed(&self.after, !us));
        let targets = theirs & self.reaches;
        let standing =
            |at| if exposed.contains(at) { 2 } else { usize::from(self.after.attackers(at, us).several()) };
        sheet.note_each([6, 6, 3], targets.into_iter().map(|at| [mover.0, self.role_on(at), standing(at)]));
        let serious = targets & (exposed | self.after.by_role(Role::King));
        let hits_newcomer = scene.recent(1).is_some_and(|last| targets.contains(last.to()));
        sheet.note([mover, (serious.len(), 3), flag(hits_newcomer)]);
        sheet.note([role(dearest(&self.after, exposed - targets - scene.exposed[1]))]);
        let checkers = self.after.checkers();
        let replies = if checkers.any() { 1 + self.after.count_moves() } else { 0 };
        sheet.note([mover, (replies, 5), flag((checkers - mv.to()).any())]);
        let piece = Piece { color: us, role: mv.role() };
        let through =
            attacks::of(piece, mv.to(), self.after.occupied() - (self.reaches & self.after.occupied()));
        sheet.note([mover, role(dearest(&self.after, (through - self.reaches) & theirs))]);
        let is_pinned = |position: &Position, square| flag(position.pinned(us).contains(square));
        sheet.note([
            is_pinned(&self.after, mv.to()),
            flag((self.before.pinned(us) - self.after.pinned(us)).any()),
        ]);
    }

    fn kings_and_pawns(&self, sheet: &mut Sheet) {
        let (mv, mover, us) = (self.mv, self.mover, self.scene.us);
        let (own_king, their_king) = (self.before.king(us), self.before.king(!us));
        let rank = |square: Square| i32::from(square.relative_to(us).rank());
        let approach = |king: Square| {
            grade(i32::from(king.distance(mv.to())) - i32::from(king.distance(mv.from())), [0, 1])
        };
        let across = (usize::from(mv.to().file().abs_diff(their_king.file())), 4);
        sheet.note([mover, across, grade(rank(their_king) - rank(mv.to()), [-1, 0, 1, 2, 3, 4])]);
        sheet.note([mover, (usize::from(own_king.distance(mv.to())), 5), approach(own_king)]);
        let ring = attacks::king(their_king);
        sheet.note([mover, ((ring & self.reaches).len(), 4), approach(their_king)]);
        let escapes = ring - self.after.by_color(!us) - self.after.attacked_by(us);
        sheet.note([
            (escapes.len(), 6),
            flag(self.after.by_color(!us).len() <= 5),
            flag(self.after.in_check()),
        ]);
        let file = Bitboard::file(mv.to().file());
        let [ours, theirs] = [us, !us].map(|side| self.after.by_piece(side, Role::Pawn) - mv.to());
        let stoppers = (file | file.east() | file.west()) & theirs;
        let is_passed = stoppers.into_iter().all(|square| rank(square) <= rank(mv.to()));
        sheet.note([mover, flag((file & ours).any()), flag((file & theirs).any()), flag(is_passed)]);
        let nearest =
            |from: Square| theirs.into_iter().map(|pawn| i32::from(pawn.distance(from))).min().unwrap_or(0);
        sheet.note([mover, grade(nearest(mv.to()) - nearest(mv.from()), [0, 1])]);
    }

    fn memory(&self, sheet: &mut Sheet) {
        let (scene, mv, mover) = (self.scene, self.mv, self.mover);
        for recent in [scene.recent(1), scene.recent(2)] {
            let apart =
                |last: Move| [mv.from(), mv.to()].map(|square| usize::from(square.distance(last.to())));
            sheet.note_each([6, 6], recent.map(apart));
        }
        let returns = |back| flag(scene.recent(back).is_some_and(|last| last.from() == mv.to()));
        sheet.note([scene.age(mv.from()), returns(1), returns(2), returns(4)]);
        sheet.note([mover, scene.age(mv.from())]);
        // A move that was there last turn has been passed over once, and one that is new may be why the last was made.
        let was_there = |back: usize| {
            let then = scene.earlier.len().checked_sub(back).map(|ply| &scene.earlier[ply]);
            flag(then.is_some_and(|then| could_have(then, self.before, mv)))
        };
        let is_supported =
            scene.recent(2).is_some_and(|last| self.after.attackers(mv.to(), scene.us).contains(last.to()));
        sheet.note([flag(mv.is_capture()), was_there(1), was_there(2), was_there(4), flag(is_supported)]);
        let prey = mv.is_capture().then(|| {
            [
                scene.age(mv.to()).0,
                scene.exposed[1].contains(mv.to()).into(),
                scene.were_exposed[1].contains(mv.to()).into(),
            ]
        });
        sheet.note_each([5, 2, 2], prey);
        let reversible = scene.earlier.iter().rev().take(self.after.halfmove_clock() as usize);
        let repeats = reversible.filter(|then| then.key() == self.after.key()).count();
        sheet.note([(repeats, 3), grade(scene.best.after_checks, [-150, 150])]);
    }

    fn scores(&self, glance: Glance, sheet: &mut Sheet) {
        let (best, all) = (self.scene.best, &self.scene.glances[..self.scene.glances.len() - 1]);
        sheet.note([grade(best.standing - glance.standing, GAPS)]);
        sheet.note([grade(best.after_captures - glance.after_captures, GAPS)]);
        sheet.note([
            grade(best.after_checks - glance.after_checks, GAPS),
            grade(best.after_checks, [-400, 400]),
        ]);
        sheet.note([grade(best.unanswered - glance.unanswered, STAKES)]);
        sheet.note([grade(glance.after_checks, LEADS)]);
        sheet.note([grade(glance.standing - glance.after_checks, STAKES), flag(self.mv.is_capture())]);
        sheet.note([grade(glance.unanswered - glance.standing, STAKES), flag(self.after.in_check())]);
        let gain = glance.standing - self.scene.passing().standing;
        sheet.note([
            grade(gain, [-110, -70, -45, -28, -15, -5, 5, 15, 28, 45, 70, 110]),
            flag(self.before.in_check()),
        ]);
        let better = all.iter().filter(|other| other.after_checks > glance.after_checks).count();
        sheet.note([grade(better as i32, [1, 2, 3, 4, 6, 9, 13, 19, 27])]);
    }

    fn role_on(&self, square: Square) -> usize {
        self.after.role_at(square).map_or(0, Role::index)
    }
}

/// Whether the same piece could have made the same move in an earlier position, pins and checks aside.
fn could_have(then: &Position, now: &Position, mv: Move) -> bool {
    let is_alike = |square| then.piece_at(square) == now.piece_at(square);
    is_alike(mv.from())
        && is_alike(mv.to())
        && (attacks::between(mv.from(), mv.to()) & then.occupied()).is_empty()
}
