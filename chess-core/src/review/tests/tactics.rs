use super::{game, given, judged, placed, reviewed};
use crate::review::{Draw, Exposure, Gain, Label, Purpose, Reason, Tactic, Topic, Trap};
use crate::rules::{Role, Square};

#[test]
fn the_engine_finds_each_kind_of_fault() {
    for (fen, text, topic) in [
        ("4r1k1/5pp1/7p/8/8/8/5PPP/3R2K1 w - - 0 1", "Rd7", Topic::BackRank),
        ("6k1/5ppp/8/8/8/7P/r4PP1/3R2K1 w - - 0 1", "Kh2", Topic::FindingMate),
        ("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg6", Topic::AvoidingDraws),
        ("2b3k1/5pp1/3p3p/8/8/5N1P/4PPP1/6K1 w - - 0 1", "Ne5", Topic::HangingPieces),
        ("r5k1/5pp1/4p2p/3n4/8/4P2P/4BPP1/3R2K1 w - - 0 1", "Rxd5", Topic::CountingTrades),
        ("2r3k1/p4pp1/4b2p/8/8/P1N4P/5PP1/3R2K1 b - - 0 1", "a6", Topic::FreePieces),
        ("r5k1/p4pp1/7p/8/3n4/P6P/5PP1/1R3NK1 w - - 0 1", "Rc1", Topic::Forks),
        ("r5k1/p4pp1/7p/8/3n4/P6P/5PP1/2R2NK1 b - - 0 1", "a6", Topic::Forks),
        ("r4k2/pp3pp1/1q5p/8/8/8/PPQ2PPP/4K2R w - - 0 1", "Qe4", Topic::Pins),
        ("8/1r6/8/7p/2k3p1/6P1/5PK1/R7 b - - 0 1", "Kb4", Topic::Skewers),
        ("3q2k1/pp3ppp/2r1b3/8/8/3B3P/PP3PP1/3R1QK1 b - - 0 1", "a6", Topic::DiscoveredAttacks),
    ] {
        let judgement = judged(fen, text);
        assert_eq!(judgement.reason.map(Reason::topic), Some(topic), "{fen} {text}: {judgement:?}");
        assert!(judgement.label >= Label::Mistake && judgement.better.is_some(), "{fen} {text}");
    }
}

#[test]
fn a_lost_piece_is_traced_to_what_the_move_did() {
    let reason = |fen, text, line, better| given(&game(fen, text), (-400, line), (0, better)).reason.unwrap();
    let knight = Gain::Capture(placed(Role::Knight, Square::C3), Exposure::Unprotected);
    let ignored = reason("2r3k1/5pp1/7p/8/8/2N4P/5PP1/6K1 w - - 0 1", "Kh2", "Rxc3", "Ne2");
    assert!(matches!(ignored, Reason::IgnoresThreat(blow) if blow.gain == knight), "{ignored:?}");
    let left = reason("2r3k1/5pp1/7p/8/8/2N4P/1P3PP1/6K1 w - - 0 1", "b4", "Rxc3", "Ne2");
    assert!(
        matches!(left, Reason::LeavesPost(guard, _) if guard == placed(Role::Pawn, Square::B2)),
        "{left:?}"
    );
    let opened = reason("2r3k1/5pp1/7p/2B5/8/2N4P/5PP1/6K1 w - - 0 1", "Be3", "Rxc3", "Bd4");
    assert!(matches!(opened, Reason::OpensLine(shield, _) if shield.square == Square::C5), "{opened:?}");
}

#[test]
fn each_combination_names_its_pieces() {
    let allowed = |fen, text, line, better| {
        let reason = given(&game(fen, text), (500, line), (0, better)).reason;
        reason.and_then(Reason::punishment).map(|blow| blow.gain)
    };
    let (guard, target) = (placed(Role::Knight, Square::F6), placed(Role::Bishop, Square::D7));
    assert_eq!(
        allowed("6k1/p2b1ppp/5n2/6B1/8/7P/5PP1/3R2K1 b - - 0 1", "a6", "Bxf6 gxf6 Rxd7 Kg7", "Be6"),
        Some(Gain::Tactic(Tactic::RemovesGuard { guard, target }))
    );
    let (guard, target) = (placed(Role::Queen, Square::D7), placed(Role::Knight, Square::A4));
    assert_eq!(
        allowed("6k1/3q1pp1/7p/5n2/n7/3B3P/5PP1/R4QK1 b - - 0 1", "Kf8", "Bxf5 Qxf5 Rxa4 Kg8", "Nc5"),
        Some(Gain::Tactic(Tactic::Overload { guard, target }))
    );
    let (by, target) = (placed(Role::King, Square::B2), placed(Role::Bishop, Square::A2));
    assert_eq!(
        allowed("6k1/5ppp/8/8/8/1P6/b1P2PPP/2K2B2 b - - 0 1", "h6", "Kb2 Kf8 Kxa2 Ke7", "Kf8"),
        Some(Gain::Tactic(Tactic::Trapped { by, target }))
    );
    assert_eq!(
        allowed("1r4k1/5ppp/P7/8/8/8/5PPP/6K1 b - - 0 1", "Rb2", "a7 h6 a8=Q Kh7 g3", "Ra8"),
        Some(Gain::Promotion(placed(Role::Pawn, Square::A6)))
    );
}

#[test]
fn scholars_mate_is_named_with_a_defence() {
    let report = reviewed(&game("", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"));
    let (queen_out, fault) = (report.judgements()[2], report.judgements()[5]);
    assert!(queen_out.label < Label::Mistake);
    assert!(
        matches!(fault.reason, Some(Reason::FallsFor(Trap::ScholarsMate, mate)) if mate.to() == Square::F7)
    );
    assert!(
        matches!(fault.better.unwrap().purpose, Some(Purpose::StopsMate(mate)) if mate.to() == Square::F7)
    );
}

#[test]
fn a_listed_trap_is_named() {
    let judgement = judged("", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5");
    assert!(matches!(judgement.reason, Some(Reason::FallsFor(Trap::Elephant, _))), "{judgement:?}");
}

#[test]
fn draws_are_named() {
    let repeated = judged("6k1/8/8/8/8/8/8/Q3K3 b - - 0 1", "Kf8 Qb1 Kg8 Qa1 Kf8 Qb1 Kg8 Qa1");
    assert_eq!((repeated.label, repeated.reason), (Label::Blunder, Some(Reason::Draws(Draw::Repetition))));
    let dead = given(&game("8/8/2k5/3b4/8/8/3Q4/3K4 w - - 0 1", "Qxd5"), (0, "Kxd5"), (900, "Kc2"));
    assert!(matches!(dead.reason, Some(Reason::AllowsDraw(Draw::DeadPosition, _))));
    let checks = game("6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1", "h3");
    let resigned = given(&checks, (-700, "Qf7"), (0, "Qe8 Kh7 Qh5 Kg8 Qe8 Kh7"));
    assert_eq!(resigned.reason, Some(Reason::MissesDraw(Draw::PerpetualCheck)));
}

#[test]
fn nothing_is_claimed_that_the_lines_do_not_prove() {
    let quiet = given(&game("", "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 Be3 Be6 Rb1"), (-200, "a6"), (50, "a3"));
    assert_eq!((quiet.label, quiet.reason), (Label::Blunder, None));
    let lost_anyway = game("2r3k1/5pp1/7p/8/8/2N4P/5PP1/6K1 w - - 0 1", "Kh2");
    let blamed = given(&lost_anyway, (-600, "Rxc3 g3"), (-300, "Kf1 Rxc3 g3")).reason;
    assert_eq!(blamed.and_then(Reason::punishment), None);
}

#[test]
fn promoting_to_a_knight_misses_the_queen_and_not_the_capture() {
    let judgement = judged("", "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=N");
    assert_eq!(judgement.reason.map(Reason::topic), Some(Topic::PassedPawns), "{judgement:?}");
}
