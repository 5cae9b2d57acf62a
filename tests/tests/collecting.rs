//! From gems to skins on the board.

use assets::tr;
use assets::weekly::Trial;
use gachamate::Driver;
use gachamate_tests::journey::{
    DESKTOP, PHONE, assert_says, assert_shows, at_home, fact, offers, tap_all, tap_now,
};
use model::profile::{Milestone, QuestProgress};
use model::weekly::Week;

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
    game.arrange(|world| {
        world.profile.account.wallet = gacha::Wallet::new(gacha::Gems(0), gacha::Shards(40));
    });
    tap_all(&mut game, &["collection", "paper/king"]);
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

#[test]
fn the_list_of_achievements_scrolls_to_its_end() {
    let mut game = at_home(5, PHONE);
    tap_all(&mut game, &["collection", "shelf-2"]);
    game.scroll(1e6);
    game.settle();
    assert_says(&game, "feat-weeks");
    assert!(!game.says("feat-black-wins"));
}

#[test]
fn every_quest_that_can_pay_is_named_and_a_finished_one_is_counted() {
    let mut game = at_home(5, PHONE);
    (0..3).for_each(|_| game.wait(86_400.0));
    game.arrange(|world| {
        (world.profile.quests.waiting[0].count, world.profile.quests.waiting[0].paid) = (99, true)
    });
    assert_shows(&game, &tr!("fraction", part = 1, whole = 3));
    game.tap("quests");
    assert_eq!(game.probe().widgets.iter().filter(|widget| widget.id.starts_with("quest-")).count(), 3);
    ["quest-review", "quest-puzzles", "quest-practice", "quest-stars"]
        .into_iter()
        .for_each(|id| assert_says(&game, id));
}

#[test]
fn a_weekly_ride_pays_once_counts_for_quests_and_its_week_stays_open() {
    let mut game = at_home(5, PHONE);
    let is_ride = |game: &Driver| matches!(Week::of(game.world().today()).challenge().trial, Trial::Ride(..));
    while !is_ride(&game) {
        game.wait(7.0 * 86_400.0);
    }
    game.wait(7.0 * 86_400.0);
    let six_stars = QuestProgress { id: "stars".to_owned(), ..QuestProgress::default() };
    game.arrange(|world| world.profile.quests.waiting = vec![six_stars]);
    let paid = [0, 1, 2].map(|_| {
        let before = game.probe().gems;
        tap_all(&mut game, &["train", "weekly", "week-1"]);
        for square in fact(&game, "route").split(' ') {
            game.tap_at(game.probe().squares[square]);
            game.settle();
        }
        game.restart();
        game.settle();
        game.probe().gems - before
    });
    assert_eq!(paid, [160, 60, 0]);
}

#[test]
fn a_passed_test_earns_its_place_which_can_be_worn() {
    let mut game = at_home(5, PHONE);
    tap_all(&mut game, &["journey", "pieces-test"]);
    while !offers(&game, "onward") {
        game.solve();
        game.tap("continue");
    }
    tap_all(&mut game, &["home", "collection", "shelf-1", "place/kitchen"]);
    game.restart();
    assert_eq!(game.world().profile.place().map(|place| place.id), Some("kitchen"));
}
