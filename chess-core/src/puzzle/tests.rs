use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Puzzle, Rating, Theme, choose};
use crate::notation::uci;
use crate::rules::Position;

const FORK: &str = "900 f r3k3/8/8/3N4/8/8/P7/4K3 w - - e7e8 d5c7 e8d7 c7a8";
const MATE: &str = "500 1b 6k1/5ppp/8/8/8/8/8/RR4K1 w - - h8g8 a1a8";

fn themes(fen: &str, moves: &str) -> Vec<Theme> {
    let start: Position = fen.parse().unwrap();
    let mut position = start.clone();
    let line: Vec<_> = moves
        .split(' ')
        .map(|text| uci::read(&position, text).inspect(|&mv| position.play(mv)).unwrap())
        .collect();
    let mut themes = Theme::of(&start, &line);
    assert_eq!(themes.pop(), Some(Theme::Endgame), "these positions have few pieces");
    themes.retain(|theme| !theme.is_phase());
    themes
}

#[test]
fn themes_are_recognised() {
    assert_eq!(themes("r3k3/8/8/3N4/8/8/P7/4K3 w - -", "d5c7 e8d7 c7a8"), [Theme::Fork]);
    assert_eq!(themes("1r6/8/8/1k6/8/8/6K1/R7 w - -", "a1b1 b5c5 b1b8"), [Theme::Skewer]);
    assert_eq!(themes("4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - -", "f2f4 e8d7 f4e5"), [Theme::Pin]);
    assert_eq!(themes("3q2k1/8/8/8/8/3B4/8/3R2K1 w - -", "d3c4 g8g7 d1d8"), [Theme::DiscoveredAttack]);
    assert_eq!(themes("6k1/3n4/8/8/8/8/8/3R2K1 w - -", "d1d7"), [Theme::HangingPiece]);
    assert_eq!(
        themes("2r3k1/5ppp/8/8/8/8/4Q3/4R1K1 w - -", "e2e8 c8e8 e1e8"),
        [Theme::MateIn2, Theme::BackRankMate, Theme::Sacrifice]
    );
    assert_eq!(themes("r3k3/8/8/3N4/8/8/P7/4K3 w - -", "d5c7 e8d7 c7b5"), [Theme::Advantage], "nothing fell");
    assert!(Theme::all().enumerate().all(|(index, theme)| theme as usize == index));
}

#[test]
fn a_whole_line_is_read_and_a_damaged_one_refused() {
    assert_eq!(FORK.parse::<Puzzle>().unwrap().to_string(), FORK);
    for line in
        ["", "900 f", &FORK.replace("c7a8", "c7c8"), &FORK.replace(" c7a8", ""), &FORK.replace(" f ", " ? ")]
    {
        assert!(line.parse::<Puzzle>().is_err(), "{line}");
    }
}

#[test]
fn a_rating_settles_as_results_come_in() {
    let (new, settled) = (Rating { points: 800, results: 0 }, Rating { points: 800, results: 396 });
    assert_eq!(new.after(800, 1.0).points, 862);
    assert_eq!(settled.after(800, 0.0).points, 787);
    assert_eq!(settled.after(800, 0.5).points, 800);
}

#[test]
fn the_choice_follows_rating_and_theme() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut pick = |points, theme| {
        choose([FORK, MATE].into_iter(), Rating { points, results: 0 }, theme, &mut rng)
            .map(|puzzle| puzzle.rating())
    };
    assert_eq!([pick(400, None), pick(1400, None)], [Some(500), Some(900)]);
    assert_eq!([pick(400, Some(Theme::Fork)), pick(400, Some(Theme::Pin))], [Some(900), None]);
}
