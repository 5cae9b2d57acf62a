//! Legal move generation. Moves are found a set at a time and handed to a [`Sink`].

use super::{Bitboard, Color, Move, MoveKind, MoveList, Position, Role, Square, Wing, attacks};

/// Receives the legal moves of a position.
pub(super) trait Sink {
    /// Whether moves that neither capture nor promote are wanted.
    const QUIET: bool = true;

    /// One piece's moves.
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard);
    /// Pawn moves that each end `step` indices from where they began.
    fn pawns(&mut self, step: i8, targets: Bitboard);
    /// As `pawns`, onto the last rank.
    fn promotions(&mut self, step: i8, targets: Bitboard);
    /// Castling or en passant.
    fn special(&mut self, mv: Move);
}

pub(super) struct Lister<'a, const QUIET: bool> {
    pub position: &'a Position,
    pub list: &'a mut MoveList,
}

impl<const QUIET: bool> Sink for Lister<'_, QUIET> {
    const QUIET: bool = QUIET;

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.list.push(Move::plain(role, from, to, self.position.role_at(to)));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            self.list.push(Move::plain(Role::Pawn, to.shifted(-step), to, self.position.role_at(to)));
        }
    }

    fn promotions(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            let plain = Move::plain(Role::Pawn, to.shifted(-step), to, self.position.role_at(to));
            for &role in &Role::PROMOTIONS[..if QUIET { 4 } else { 1 }] {
                self.list.push(Move { promotion: Some(role), ..plain });
            }
        }
    }

    fn special(&mut self, mv: Move) {
        self.list.push(mv);
    }
}

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::new();
        self.list_moves(&mut list);
        list
    }

    /// The legal move between two squares. Castling is the king's move; a promotion needs its piece.
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        self.legal_moves().iter().copied().find(|mv| (mv.from, mv.to, mv.promotion) == (from, to, promotion))
    }

    /// Refills `list` with every legal move.
    pub(crate) fn list_moves(&self, list: &mut MoveList) {
        list.clear();
        self.generate(&mut Lister::<true> { position: self, list });
    }

    /// Refills `list` with the legal captures and promotions to a queen.
    pub(crate) fn list_noisy_moves(&self, list: &mut MoveList) {
        list.clear();
        self.generate(&mut Lister::<false> { position: self, list });
    }

    /// Each colour gets its own copy of the generator, in which shifts and masks are constants.
    #[inline(always)]
    pub(super) fn generate<S: Sink>(&self, sink: &mut S) {
        match self.turn {
            Color::White => self.generate_for(Color::White, sink),
            Color::Black => self.generate_for(Color::Black, sink),
        }
    }

    #[inline(always)]
    fn generate_for<S: Sink>(&self, us: Color, sink: &mut S) {
        let king = self.king(us);
        let wanted = if S::QUIET { !self.by_color(us) } else { self.by_color(!us) };
        self.king_moves(us, king, wanted, sink);
        let answers_check = match self.checkers.first() {
            None => Bitboard::FULL,
            Some(_) if self.checkers.several() => return,
            Some(checker) => attacks::between(king, checker) | checker,
        };
        let (free, allowed, occupied) =
            (self.by_color(us) - self.pinned, wanted & answers_check, self.occupied());
        self.pawn_moves(us, free & self.by_role(Role::Pawn), answers_check, sink);
        for from in free & self.by_role(Role::Knight) {
            sink.piece(Role::Knight, from, attacks::knight(from) & allowed);
        }
        for from in free & self.by_role(Role::Bishop) {
            sink.piece(Role::Bishop, from, attacks::bishop(from, occupied) & allowed);
        }
        for from in free & self.by_role(Role::Rook) {
            sink.piece(Role::Rook, from, attacks::rook(from, occupied) & allowed);
        }
        for from in free & self.by_role(Role::Queen) {
            sink.piece(Role::Queen, from, attacks::queen(from, occupied) & allowed);
        }
        if self.pinned.any() && !self.in_check() {
            self.pinned_moves(king, wanted, sink);
        }
        if let Some(to) = self.en_passant {
            for from in self.en_passant_capturers(to) {
                sink.special(Move {
                    kind: MoveKind::EnPassant,
                    ..Move::plain(Role::Pawn, from, to, Some(Role::Pawn))
                });
            }
        }
    }

    /// A pinned piece stays on the line of its pin, and can never answer a check.
    fn pinned_moves<S: Sink>(&self, king: Square, wanted: Bitboard, sink: &mut S) {
        for from in self.pinned - self.by_role(Role::Knight) {
            let line = attacks::line(king, from);
            match self.piece_at(from) {
                Some(piece) if piece.role != Role::Pawn => {
                    sink.piece(piece.role, from, attacks::of(piece, from, self.occupied()) & line & wanted);
                }
                _ => self.pawn_moves(self.turn, from.into(), line, sink),
            }
        }
    }

    #[inline(always)]
    fn pawn_moves<S: Sink>(&self, us: Color, pawns: Bitboard, allowed: Bitboard, sink: &mut S) {
        let (step, last_rank) = (us.forward(), Bitboard::rank_of(us, 7));
        let (ahead, prey) = (pawns.advanced(us), self.by_color(!us) & allowed);
        let (pushed, east, west) = (ahead - self.occupied(), ahead.east() & prey, ahead.west() & prey);
        if (ahead & last_rank).any() {
            sink.promotions(step, pushed & allowed & last_rank);
            sink.promotions(step + 1, east & last_rank);
            sink.promotions(step - 1, west & last_rank);
        }
        sink.pawns(step + 1, east - last_rank);
        sink.pawns(step - 1, west - last_rank);
        if S::QUIET {
            let leapt = (pushed & Bitboard::rank_of(us, 2)).advanced(us) - self.occupied();
            sink.pawns(step, (pushed & allowed) - last_rank);
            sink.pawns(2 * step, leapt & allowed);
        }
    }

    #[inline(always)]
    fn king_moves<S: Sink>(&self, us: Color, king: Square, wanted: Bitboard, sink: &mut S) {
        let steps = attacks::king(king) & wanted;
        if steps.is_empty() {
            return;
        }
        let guarded = attacks::pawns(!us, self.by_piece(!us, Role::Pawn)) | attacks::king(self.king(!us));
        let (knights, without_king) = (self.by_piece(!us, Role::Knight), self.occupied() - king);
        let is_safe = |to: Square| {
            (attacks::knight(to) & knights).is_empty() && !self.slider_attacks(to, !us, without_king)
        };
        let mut safe = Bitboard::EMPTY;
        for to in steps - guarded {
            if is_safe(to) {
                safe |= to;
            }
        }
        sink.piece(Role::King, king, safe);
        for wing in Wing::ALL {
            let to = wing.king_to(us);
            let is_open =
                S::QUIET && self.rights.has(us, wing) && (wing.gap(us) & self.occupied()).is_empty();
            if is_open
                && !self.in_check()
                && safe.contains(wing.rook_to(us))
                && !guarded.contains(to)
                && is_safe(to)
            {
                sink.special(Move {
                    kind: MoveKind::Castle(wing),
                    ..Move::plain(Role::King, king, to, None)
                });
            }
        }
    }
}
