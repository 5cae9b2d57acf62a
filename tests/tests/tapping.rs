//! No piece may hide a square that the player needs.

use chess_core::notation::fen;
use chess_core::rules::{Color, Role};
use gachamate_tests::journey::{DESKTOP, PHONE, at_home, fact, tap_all};

/// Tall pieces standing in front of short ones, and of the squares that they go to.
const CROWDED: [&str; 4] = [
    "r1bqk2r/ppp1bppp/2nppn2/8/2BPP3/2NQBN2/PPP2PPP/R3K2R w KQkq - 0 8",
    "r3k2r/pp1nqpbp/2ppbnp1/4p3/2PPP3/1PNQBN1P/P3BPP1/R4RK1 b kq - 0 11",
    "3rr1k1/1Pq1bppp/2n1pn2/2ppP3/2PQ4/2PKBN2/2RNBPPP/3R4 w - d6 0 20",
    "2rr4/2bnn1p1/2pkqp2/2pppp2/2PPPP2/2NBQ3/1pRKN1PP/3R4 b - - 0 30",
];

#[test]
fn every_legal_move_can_be_tapped_in_the_default_view() {
    for size in [DESKTOP, PHONE, [360.0, 640.0], [844.0, 390.0]] {
        for text in CROWDED {
            let position = fen::read(text).unwrap();
            let mut game = at_home(1, size);
            game.paste(text);
            game.settle();
            tap_all(
                &mut game,
                &[
                    "close",
                    "two-players",
                    if position.turn() == Color::White { "side-0" } else { "side-2" },
                    "start",
                ],
            );
            for &mv in position
                .legal_moves()
                .iter()
                .filter(|mv| mv.promotion().is_none_or(|role| role == Role::Queen))
            {
                game.play(&format!("{}{}", mv.from(), mv.to()));
                if mv.promotion().is_some() {
                    game.tap("promote-queen");
                }
                assert_eq!(fact(&game, "fen"), position.after(mv).to_string(), "{mv} at {size:?}");
                game.tap("takeback");
            }
        }
    }
}
