use std::collections::BTreeSet;

use gacha::{Gems, Piece, Rarity};

use super::{SOUND, TODAY, as_white, earn, earn_on, opera, ride, without_quests};
use crate::profile::{Day, Profile};
use crate::rewards::{Deed, Item, Quest, begin_day, table, waiting_quests, welcome_gift};

const PUZZLE: Deed = Deed::Puzzle { is_fork: true, round: crate::rewards::Round::Rated };

fn day(offset: i32) -> Day {
    Day(TODAY.0.saturating_add_signed(offset))
}

#[test]
fn the_welcome_gift_is_given_once() {
    let mut profile = Profile::new(1);
    let gain = welcome_gift(&mut profile).unwrap();
    assert_eq!((gain.skin.piece(), gain.skin.rarity()), (Piece::Knight, Rarity::Four));
    assert_eq!(welcome_gift(&mut profile), None);
    assert_eq!(profile.gems(), Gems(1_600));
}

#[test]
fn the_short_modes_taper_and_only_a_new_day_lifts_it() {
    let mut profile = without_quests();
    while profile.gems().0 < table::QUICK_MODES_A_DAY {
        earn(&mut profile, PUZZLE);
    }
    for offset in [0, -1, 0, -5, -6, 0] {
        assert_eq!(earn_on(day(offset), &mut profile, ride(20, 3)).total(), Gems(9));
        assert_eq!(waiting_quests(&profile), []);
    }
    assert_eq!(earn_on(day(1), &mut profile, ride(20, 1)).total(), Gems(12));
}

#[test]
fn eight_drills_a_day_are_paid() {
    let mut profile = without_quests();
    assert_eq!((0..20).map(|_| earn(&mut profile, Deed::Drill).total().0).sum::<u32>(), 8 * table::DRILL);
}

#[test]
fn up_to_three_days_of_different_quests_wait() {
    let mut profile = Profile::new(1);
    for (offset, expected) in [(0, 3), (2, 9), (3, 9), (30, 9)] {
        begin_day(&mut profile, day(offset));
        let titles: BTreeSet<_> = waiting_quests(&profile).iter().map(|quest| quest.task as u8).collect();
        assert_eq!((titles.len(), waiting_quests(&profile).len()), (expected, expected));
    }
}

#[test]
fn every_quest_comes_round_can_be_finished_and_pays_once() {
    let (mut profile, mut finished) = (Profile::new(1), BTreeSet::new());
    let game = opera();
    let mut castled =
        super::game_of("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Nc3 d6 d3 h6 h3 a6 a3 O-O Be3 Bxe3 fxe3", 19);
    castled.resign(chess_core::rules::Color::Black);
    let deeds = [
        Deed::Match(as_white(&game, &[SOUND; 17])),
        Deed::Match(as_white(&castled, &[SOUND; 10])),
        Deed::RideLevel { level: 1, stars: 3, longest_streak: 3, cleared_the_board: true },
        Deed::RogueBoard { met_par: true, unhurt: true },
        PUZZLE,
        Deed::Study { is_test: false, is_first: true, is_refresher: false, new_stars: 0 },
        Deed::Ending { is_flawless: true },
        Deed::OpeningLine,
    ];
    for (today, chapter) in (0..12 * 6).map(|offset| (day(offset), offset as usize / 6)) {
        profile.journey.start = Some(chapter);
        let mut paid = Vec::new();
        for deed in deeds.repeat(4) {
            let ticket = profile.take_ticket();
            for deed in [deed, Deed::Review] {
                let lines = crate::rewards::pay(&mut profile, ticket, &deed, today).lines;
                paid.extend(lines.into_iter().filter_map(|line| {
                    if let Item::Quest(task) = line.item { Some(task as u8) } else { None }
                }));
            }
        }
        assert_eq!(paid.len(), 3, "{:?}", waiting_quests(&profile));
        assert!(waiting_quests(&profile).iter().all(Quest::is_done));
        let has = |task| waiting_quests(&profile).iter().any(|quest| quest.task == task);
        assert!(
            !has(crate::rewards::Task::Forks) || [6, 9].contains(&chapter),
            "forks are for their chapters"
        );
        finished.extend(paid);
    }
    assert_eq!(finished.len(), 21);
}
