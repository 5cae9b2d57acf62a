//! From gems to skins on the board.

use assets::tr;
use gachamate::Driver;
use gachamate_tests::journey::{
    DESKTOP, PHONE, assert_says, assert_shows, at_home, fact, give_gems, offers, tap_all, tap_now,
};
use model::profile::Milestone;

#[test]
fn a_pulled_skin_is_worn_and_still_there_after_a_restart() {
    let mut game = at_home(5, PHONE);
    let before = game.probe();
    tap_all(&mut game, &["summon", "pull-1"]);
    let skin = fact(&game, "pulled");
    tap_all(&mut game, &["equip", "done"]);

    game.restart();
    let after = game.probe();
    assert_eq!((after.gems, after.skins), (before.gems - 160, before.skins + 1));
    assert!(after.worn.contains(&skin) && !before.worn.contains(&skin));
}

#[test]
fn a_pull_is_saved_before_it_is_shown() {
    let pull = |game: &mut Driver| {
        game.tap("summon");
        tap_now(game, "pull-1");
        fact(game, "pulled")
    };
    let mut steady = at_home(5, DESKTOP);
    pull(&mut steady);
    steady.settle();
    tap_all(&mut steady, &["done", "back"]);

    let mut killed = at_home(5, DESKTOP);
    pull(&mut killed);
    killed.restart();
    assert_eq!((killed.probe().gems, killed.probe().skins), (steady.probe().gems, steady.probe().skins));
    killed.settle();
    killed.tap("done");
    assert_eq!(pull(&mut killed), pull(&mut steady));
}

#[test]
fn a_pull_cut_short_by_a_restart_is_presented_once() {
    let mut game = at_home(5, PHONE);
    tap_all(&mut game, &["summon", "pull-10", "next"]);
    let (pulled, gems) = (fact(&game, "pulled"), game.probe().gems);
    game.restart();
    game.settle();
    assert_eq!((fact(&game, "pulled"), game.probe().gems), (pulled, gems));
    assert_shows(&game, &tr!("part-of", part = 1, whole = 10));

    game.tap("skip");
    game.restart();
    assert_eq!(game.probe().screen, "home");
}

#[test]
fn a_free_skin_is_spent_only_when_confirmed_and_leaves_crafting_open() {
    let mut game = at_home(5, PHONE);
    game.arrange(|world| world.profile.free_skins.push(Milestone::Promotion));
    tap_all(&mut game, &["collection", "choose"]);
    assert_says(&game, "collection-choice-finish");
    tap_all(&mut game, &["cancel", "neon/king"]);
    assert!(game.probe().widgets.iter().any(|widget| widget.id == "craft"));

    game.tap("choose");
    assert_eq!(game.probe().skins, 1);
    tap_all(&mut game, &["confirm", "done"]);
    assert!(game.probe().skins == 2 && offers(&game, "equip") && !offers(&game, "choose"));
}

#[test]
fn the_list_stays_where_it_was_after_a_craft() {
    let mut game = at_home(5, PHONE);
    give_gems(&mut game, 160 * 80);
    game.tap("summon");
    (0..8).for_each(|_| tap_all(&mut game, &["pull-10", "skip", "done"]));
    tap_all(&mut game, &["back", "collection", "paper/king"]);
    let place = |game: &Driver| game.probe().widgets.into_iter().find(|widget| widget.id == "paper/king");
    let before = place(&game);
    tap_all(&mut game, &["craft", "done"]);
    assert!(before.is_some() && place(&game) == before);
}

#[test]
fn a_ten_pull_ends_on_all_ten_and_an_empty_purse_leads_to_play() {
    let mut game = at_home(5, PHONE);
    tap_all(&mut game, &["summon", "pull-10", "skip"]);
    assert!((0..10).all(|index| offers(&game, &format!("prize-{index}"))));
    tap_all(&mut game, &["equip", "done"]);
    let (gems, skins) = (game.probe().gems, game.probe().skins);
    assert!(gems < 160 && game.probe().worn.iter().filter(|id| !id.starts_with("boxwood")).count() > 1);

    tap_all(&mut game, &["pull-1", "confirm"]);
    assert_eq!((game.probe().screen.as_str(), game.probe().gems, game.probe().skins), ("ride", gems, skins));
}

#[test]
fn a_missing_skin_can_be_previewed_but_not_worn_or_crafted_for_nothing() {
    let mut game = at_home(5, DESKTOP);
    tap_all(&mut game, &["collection", "magma/king"]);
    assert!(!offers(&game, "equip"));
    tap_now(&mut game, "craft");
    assert_eq!(game.probe().skins, 1);

    tap_all(&mut game, &["boxwood/knight", "equip"]);
    assert_eq!(game.probe().worn[1], "boxwood/knight");
}

#[test]
fn an_exported_save_replaces_another_only_when_confirmed_and_can_be_undone() {
    let mut collector = at_home(5, DESKTOP);
    tap_all(&mut collector, &["summon", "pull-10", "skip", "done", "back", "settings", "export"]);
    let (file, skins) = (collector.take_exports().remove(0), collector.probe().skins);

    let mut other = at_home(6, PHONE);
    for (answer, expected) in [("cancel", 1), ("confirm", skins)] {
        other.drop_file("mine.gachamate", &file);
        other.tap(answer);
        assert_eq!(other.probe().skins, expected);
    }
    tap_all(&mut other, &["settings", "earlier-saves", "restore-1", "confirm"]);
    assert_eq!(other.probe().skins, 1);
}
