//! Finds feats in a match. A tactic counts only if the moves show that it won something.

use chess_core::rules::{Bitboard, Color, Game, Move, Position, Role, Square, Wing, attacks};

use super::Feat;
use crate::Shared;
use crate::profile::{GameFigures, Profile, Ticket};
use crate::record::{Ending, GameRecord};

const MATCH_MOVES: usize = 10;
const QUICK_MATE_MOVES: usize = 20;
const LONG_WIN_MOVES: usize = 60;
const FAR_BEHIND: i32 = 5;
const ACCURATE_PERCENT: u8 = 85;

/// For a match that has just ended.
pub(crate) fn count_game(profile: &mut Profile, ticket: Ticket, record: &GameRecord, is_upset: bool) {
    let feats = of_record(record, profile.training.figures(ticket));
    for feat in feats.into_iter().chain(is_upset.then_some(Feat::Upset)) {
        feat.raise(profile, feat.count(profile).saturating_add(1));
    }
}

/// Credits a save from before there were achievements with what its games prove.
pub(crate) fn read_records(shared: &mut Shared) {
    if shared.profile.honours.has_read_records {
        return;
    }
    let (mut counts, mut is_whole) = (Vec::<(Feat, u32)>::new(), true);
    for ticket in shared.saves.record_tickets() {
        let record = shared.saves.game(ticket);
        is_whole &= record.is_some();
        for feat in record
            .map(|record| of_record(&record, shared.profile.training.figures(ticket)))
            .unwrap_or_default()
        {
            match counts.iter_mut().find(|(known, _)| *known == feat) {
                Some((_, count)) => *count += 1,
                None => counts.push((feat, 1)),
            }
        }
    }
    counts.into_iter().for_each(|(feat, count)| feat.raise(&mut shared.profile, count));
    shared.profile.honours.has_read_records = is_whole;
}

/// Only a match against a bot from the usual position counts, since any deed can be set up on a board.
pub(super) fn of_record(record: &GameRecord, figures: Option<&GameFigures>) -> Vec<Feat> {
    let played = record.bot().and(record.side()).zip(record.line.game());
    let Some((side, game)) = played.filter(|(_, game)| *game.start() == Position::default()) else {
        return Vec::new();
    };
    let own: Vec<usize> =
        (0..game.moves().len()).filter(|&ply| game.position_after(ply).turn() == side).collect();
    let (score, end) = (record.score(side), game.position());
    let is_won = score == Some(1.0);
    let is_behind = |position: &Position| position.points(!side) - position.points(side) >= FAR_BEHIND;
    // A trade leaves one side behind for a move or two.
    let was_behind = game.positions().windows(4).any(|stretch| stretch.iter().all(is_behind));
    let judged = figures.filter(|figures| figures.is_telling());
    let mut found = vec![
        (Feat::Matches, own.len() >= MATCH_MOVES || record.ending == Some(Ending::Checkmate)),
        (Feat::Wins, is_won),
        (Feat::BlackWins, is_won && side == Color::Black),
        (Feat::LongWin, is_won && own.len() >= LONG_WIN_MOVES),
        (Feat::Comeback, is_won && was_behind),
        (Feat::SavedDraw, score == Some(0.5) && is_behind(end)),
        (
            Feat::NothingHung,
            judged.is_some_and(|game| game.hung.map_or(!game.weaknesses.contains('h'), |hung| hung == 0)),
        ),
        (Feat::NoBlunder, judged.is_some_and(|game| game.blunders == 0)),
        (Feat::Accurate, judged.is_some_and(|game| game.accuracy >= ACCURATE_PERCENT)),
    ];
    if is_won && end.is_checkmate() {
        found.extend(of_mate(end, own.len()));
    }
    found.extend(own.iter().flat_map(|&ply| of_move(&game, ply)));
    found.into_iter().filter(|(_, holds)| *holds).map(|(feat, _)| feat).collect()
}

fn of_mate(end: &Position, moves: usize) -> [(Feat, bool); 8] {
    let (loser, king) = (end.turn(), end.king(end.turn()));
    let by = |role| (end.checkers() & end.by_role(role)).any();
    let is_home = king.rank() == if loser == Color::White { 0 } else { 7 };
    let along_rank = end.checkers().into_iter().any(|checker| checker.rank() == king.rank());
    let is_walled_in = (attacks::king(king) & end.by_piece(loser, Role::Pawn)).len() >= 2;
    [
        (Feat::QueenMate, by(Role::Queen)),
        (Feat::RookMate, by(Role::Rook)),
        (Feat::BishopMate, by(Role::Bishop)),
        (Feat::KnightMate, by(Role::Knight)),
        (Feat::PawnMate, by(Role::Pawn)),
        (Feat::BackRankMate, is_home && along_rank && is_walled_in),
        (Feat::LoneKingMate, end.by_color(loser).len() == 1),
        (Feat::QuickMate, moves <= QUICK_MATE_MOVES),
    ]
}

fn of_move(game: &Game, ply: usize) -> [(Feat, bool); 10] {
    let (before, mv, after) = (game.position_after(ply), game.moves()[ply], game.position_after(ply + 1));
    let (side, king) = (before.turn(), after.king(after.turn()));
    let is_hit = |square: &Square| after.attackers(*square, side).contains(mv.to());
    let targets: Bitboard =
        (after.by_color(!side) - after.by_role(Role::Pawn)).into_iter().filter(is_hit).collect();
    let prize = next_prize(game, ply);
    let own_prize = prize.filter(|taking| taking.from() == mv.to());
    let is_fork = targets.len() >= 2 && own_prize.is_some_and(|taking| targets.contains(taking.to()));
    let is_royal =
        targets.contains(king) && own_prize.and_then(|taking| taking.captured()) == Some(Role::Queen);
    let pins = |taking: Move| after.pinned(!side).contains(taking.to()) && targets.contains(taking.to());
    let skewers =
        |taking: Move| targets.contains(king) && attacks::between(mv.to(), taking.to()).contains(king);
    let is_castling = mv.rook_path().is_some();
    [
        (Feat::EarlyCastles, is_castling && before.move_number() <= 10),
        (Feat::LongCastle, mv.kind() == chess_core::rules::MoveKind::Castle(Wing::Queen)),
        (Feat::EnPassant, mv.captured_square().is_some_and(|square| square != mv.to())),
        (Feat::Promotions, mv.promotion().is_some()),
        (Feat::Forks, is_fork),
        (Feat::RoyalFork, is_fork && is_royal),
        (Feat::Pins, prize.is_some_and(pins)),
        (Feat::Skewer, own_prize.is_some_and(skewers)),
        (
            Feat::DiscoveredCheck,
            !is_castling && after.checkers().into_iter().any(|checker| checker != mv.to()),
        ),
        (Feat::DoubleCheck, after.checkers().len() > 1),
    ]
}

/// The same side's next move, if it takes a piece and is still ahead by it after the answer.
fn next_prize(game: &Game, ply: usize) -> Option<Move> {
    let side = game.position_after(ply).turn();
    let lead = |ply: usize| {
        let position = game.position_after(ply.min(game.moves().len()));
        position.points(side) - position.points(!side)
    };
    game.moves().get(ply + 2).copied().filter(|mv| mv.is_capture() && lead(ply + 4) > lead(ply + 1))
}
