//! Every save in `saves/` was exported by some version of the game, and must open in this one.

use std::fs;

use chess_core::bot::Bot;
use chess_core::review::Assessment;
use gachamate::Driver;
use gachamate_tests::journey::{PHONE, at_home, fact, offers, tap_all};

const YEAR: f32 = 365.0 * 86_400.0;

fn fixtures() -> Vec<String> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap();
    let saves: Vec<String> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(!saves.is_empty());
    saves
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// Format 1 lists them by level, and later ones by id.
fn crowns(save: &str) -> Vec<(Bot, &str)> {
    if save.starts_with("gachamate-save 1 ") {
        let levels = (1..).map(|level| Bot::at(level).unwrap());
        return between(save, "\"crowns\":[", "]")
            .split(',')
            .zip(levels)
            .map(|(won, bot)| (bot, won))
            .collect();
    }
    let pairs =
        between(save, "\"crowns_by_bot\":{", "}").split(',').map(|pair| pair.split_once(':').unwrap());
    pairs.map(|(id, won)| (Bot::named(id.trim_matches('"')).unwrap(), won)).collect()
}

/// The new date makes this version write the profile in its own way.
fn a_year_after_importing(save: &str) -> Driver {
    let mut game = at_home(9, PHONE);
    game.drop_file("old.gachamate", save.as_bytes());
    game.settle();
    game.tap("confirm");
    game.wait(YEAR);
    game.restart();
    game.settle();
    game
}

#[test]
fn an_old_save_keeps_its_wallet_collection_pity_history_and_games() {
    for save in fixtures() {
        let mut game = a_year_after_importing(&save);
        let skins = between(&save, "\"skins\":{", "}");
        assert_eq!(game.probe().gems.to_string(), between(&save, "\"gems\":", ","));
        let profile = &game.world().profile;
        assert_eq!(profile.account.collection.count(), skins.split(',').count());
        let games = game.world().saves.record_tickets().len() as u32;
        assert!(
            (1..=games).contains(&model::honours::Feat::Matches.count(profile)),
            "its records prove some matches"
        );
        assert!(model::honours::achieved(profile) > 5);

        for (bot, crowns) in crowns(&save) {
            assert_eq!(game.world().profile.ladder.crowns(bot).to_string(), crowns);
        }

        tap_all(&mut game, &["settings", "export"]);
        let export = String::from_utf8(game.take_exports().remove(0)).unwrap();
        assert_ne!(export, save);
        let account = between(&save, "\"account\":{", "\"skins\"").split_terminator(',');
        let lists = [skins, between(&save, "\"history\":[", "]]")];
        let games = save.lines().filter(|line| line.starts_with("games-"));
        for kept in account.chain(lists).chain(games) {
            assert!(export.contains(kept), "{kept:.80}");
        }
    }
}

#[test]
fn an_import_counts_earned_skins_as_home_does() {
    let game = a_year_after_importing(include_str!("../saves/v2-late-game.gachamate"));
    assert!(game.probe().skins > game.world().profile.account.collection.count());
    assert_eq!(game.world().saves.summary().skins, game.probe().skins);
}

#[test]
fn an_old_save_resumes_whatever_was_in_progress() {
    for save in fixtures() {
        for (taps, mode) in
            [(&["play"][..], "match"), (&["train", "ride"], "ride"), (&["train", "rogue"], "rogue")]
        {
            let mut game = a_year_after_importing(&save);
            tap_all(&mut game, taps);
            assert_eq!(game.probe().screen, mode);
            assert!(!game.probe().moves.is_empty(), "the {mode} did not resume");
            assert!(!fact(&game, "fen").starts_with("rnbqkbnr/pppppppp"), "the match began again");
        }
    }
}

#[test]
fn the_old_engines_assessments_are_made_again_and_nothing_pays_twice() {
    let mut game = a_year_after_importing(&fixtures().into_iter().min().unwrap());
    let is_current = |text: &String| text.parse().is_ok_and(|known: Assessment| known.is_current());
    while game.answer_job() {}
    let drills: Vec<_> = game.world().profile.training.next_drills(game.world().today()).collect();
    assert!(!drills.is_empty() && drills.iter().all(|drill| is_current(&drill.after)));

    let ticket = game.world().saves.record_tickets().next_back().unwrap();
    let assessments = |game: &Driver| game.world().saves.game(ticket).unwrap().assessments;
    assert!(!assessments(&game).iter().any(is_current));
    let before = game.world().profile.clone();
    tap_all(&mut game, &["coach", "review"]);
    while !offers(&game, "stay") {
        game.tap("continue");
    }
    assert!(assessments(&game).iter().all(is_current));
    let after = &game.world().profile;
    assert_eq!((after.gems(), &after.training.match_rating), (before.gems(), &before.training.match_rating));
    assert_eq!(after.training.drills, before.training.drills);
}
