//! Mutated input for each reader. `GACHAMATE_FUZZ_ROUNDS` makes these long runs.

use assets::journey::lessons;
use chess_core::exercise::{Data, Exercise};
use chess_core::notation::fen;
use chess_core::pgn::{Reader, write_tree};
use gachamate_tests::journey::{PHONE, at_home, offers};
use gachamate_tests::{first_format, monkey};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn rounds() -> usize {
    std::env::var("GACHAMATE_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap())
}

/// One to three edits, with the text's own characters and a few that no reader expects.
fn mutate(text: &str, dice: &mut ChaCha8Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..dice.random_range(1..=3) {
        let at = dice.random_range(0..=letters.len());
        let end = letters.len().min(at + dice.random_range(0..6));
        let from = dice.random_range(0..=letters.len());
        let added: Vec<char> = match dice.random_range(0..4) {
            0 => Vec::new(),
            1 => letters[from..].iter().take(dice.random_range(1..12)).copied().collect(),
            2 => letters.choose(dice).copied().into_iter().collect(),
            _ => ["0", "255", "65535", "4294967295", "-", "é", "Кр", "\0", " "]
                .choose(dice)
                .unwrap()
                .chars()
                .collect(),
        };
        letters.splice(at..end, added);
    }
    letters.into_iter().collect()
}

#[test]
fn a_mutated_tree_that_is_read_keeps_its_moves_when_written_and_read_again() {
    const STUDY: &str = "{Start} 1. e4 $1 {[%clk 0:05:00] Centre} e5 (1... c5!? 2. Nf3 (2. c3 {[%csl Gd4,Re5]}) d6) (1... e6) \
        2. Nf3 Nc6?! {[%cal Yc4f7,Bg1f3] Natural; sound} 3. Bb5 (3. Bc4 Bc5 4. O-O (4. b4 $5)) a6 *";
    let written = |text: &str| {
        let game = Reader::new(text.as_bytes()).ok()?.next()?.ok()?;
        let tree = game.tree().ok()?;
        Some((write_tree(&[], &tree, game.result()), tree.outline().len(), game.game()))
    };
    let (mut dice, mut read) = (ChaCha8Rng::seed_from_u64(1), 0);
    for text in (0..rounds()).map(|_| mutate(STUDY, &mut dice)) {
        let Some(once) = written(&text) else { continue };
        // A broken variation becomes a comment, in which a second reading may find a ring or an arrow.
        let twice = written(&once.0).unwrap();
        assert_eq!((twice.1, &twice.2), (once.1, &once.2), "{text:?}");
        assert_eq!(written(&twice.0), Some(twice), "{text:?}");
        read += 1;
    }
    assert!(read > rounds() / 10, "{read}");
}

#[test]
fn a_mutated_fen_that_is_read_can_be_played_and_written() {
    const FENS: [&str; 3] = [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 9",
        "QQQQ4/8/7k/8/8/K7/8/4qqqq b - - 99 120",
    ];
    let (mut dice, mut read) = (ChaCha8Rng::seed_from_u64(2), 0);
    for text in (0..rounds()).map(|round| mutate(FENS[round % FENS.len()], &mut dice)) {
        let Ok(position) = fen::read(&text) else { continue };
        for position in position.legal_moves().iter().map(|&mv| position.after(mv)).chain([position.clone()])
        {
            assert_eq!(fen::read(&fen::write(&position)).as_ref(), Ok(&position), "{text:?}");
        }
        read += 1;
    }
    assert!(read > rounds() / 50, "{read}");
}

#[test]
fn a_mutated_exercise_is_refused_or_takes_its_own_solution() {
    let items: Vec<_> = lessons().flat_map(|lesson| lesson.items()).collect();
    let (mut dice, mut read) = (ChaCha8Rng::seed_from_u64(3), 0);
    for _ in 0..rounds() {
        let Data { goal, board, opening, answers, proof } = items.choose(&mut dice).unwrap().data;
        let mut fields = [goal, board, opening, answers, proof].map(str::to_owned);
        let field = &mut fields[dice.random_range(0..5)];
        *field = mutate(field, &mut dice);
        let [goal, board, opening, answers, proof] = fields.each_ref().map(String::as_str);
        let Ok(exercise) = Exercise::read(Data { goal, board, opening, answers, proof }) else { continue };
        assert!(exercise.solution().is_none_or(|solution| exercise.allows(solution)), "{fields:?}");
        read += 1;
    }
    assert!(read > rounds() / 10, "{read}");
}

/// The checksum is made true, as in an edited save, and the monkey plays whatever the game accepts.
#[test]
fn a_mutated_save_is_refused_or_can_be_played() {
    let save = include_str!("../saves/v2-late-game.gachamate");
    let lines: Vec<&str> = save.lines().skip(1).collect();
    let parts: Vec<&str> = lines
        .iter()
        .filter(|line| !line.starts_with("games-"))
        .chain(lines.iter().rfind(|line| line.starts_with("games-")))
        .copied()
        .collect();
    let (mut dice, mut accepted) = (ChaCha8Rng::seed_from_u64(4), 0);
    for round in 0..rounds() / 1000 {
        let mut changed: Vec<String> = parts.iter().map(|&part| part.to_owned()).collect();
        changed[round % parts.len()] = with_other_numbers(parts[round % parts.len()], &mut dice);
        let mut game = at_home(1, PHONE);
        game.drop_file("edited.gachamate", first_format::sealed_as(2, &changed.join("\n")).as_bytes());
        game.settle();
        if offers(&game, "confirm") {
            game.tap("confirm");
            monkey::play(game, round as u64, 300);
            accepted += 1;
        }
    }
    assert!(accepted > rounds() / 4000, "{accepted}");
}

/// Most other edits break the JSON, which the save's own tests try. The history is long, and left alone.
fn with_other_numbers(part: &str, dice: &mut ChaCha8Rng) -> String {
    let history =
        part.find("\"history\":[").map_or(0..0, |start| start..start + part[start..].find("]]").unwrap());
    let is_first_digit = |&(at, _): &(usize, &str)| {
        at > 20 && !history.contains(&at) && !part.as_bytes()[at - 1].is_ascii_digit()
    };
    let numbers: Vec<usize> = part
        .match_indices(|letter: char| letter.is_ascii_digit())
        .filter(is_first_digit)
        .map(|(at, _)| at)
        .collect();
    let mut chosen: Vec<usize> = numbers.sample(dice, 2).copied().collect();
    chosen.sort_unstable();
    let mut part = part.to_owned();
    for at in chosen.into_iter().rev() {
        let end =
            part[at..].find(|letter: char| !letter.is_ascii_digit()).map_or(part.len(), |length| at + length);
        part.replace_range(at..end, ["0", "1", "9", "255", "65535", "4294967295"].choose(dice).unwrap());
    }
    part
}
