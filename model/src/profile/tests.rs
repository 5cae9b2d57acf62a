use assets::sets::SETS;
use chess_core::bot::Bot;
use chess_core::rules::Role;
use gacha::{Finish, Gems};

use super::{Calendar, Day, Experience, Now, Profile, Settings, catalog, role_of, set_of, skin_of};
use crate::save::json;

#[test]
fn the_pool_holds_every_set_of_the_banner() {
    assert_eq!(catalog().skins().count(), 96);
    for skin in catalog().skins() {
        assert_eq!(skin_of(set_of(skin), role_of(skin)), Some(skin));
        assert_eq!(format!("{:?}", role_of(skin)).to_lowercase(), skin.piece().name());
    }
}

#[test]
fn every_missing_field_takes_its_default() {
    assert_eq!(json::parse::<Profile>("{}"), Ok(Profile::default()));
    assert_eq!(json::parse::<Settings>("{}"), Ok(Settings::default()));
}

#[test]
fn a_reloaded_profile_makes_the_same_next_pull() {
    let mut profile = Profile::new(u64::MAX - 3);
    profile.account.wallet.earn(Gems(16_000));
    profile.account.featured = "nebula".into();
    profile.take_ticket();
    for _ in 0..100 {
        let mut reloaded: Profile = json::parse(&json::write(&profile)).unwrap();
        assert_eq!(reloaded, profile);
        assert_eq!(reloaded.pull(1, Day(9)).unwrap(), profile.pull(1, Day(9)).unwrap());
    }
    assert_eq!(profile.history.pulls().len(), 100);
}

#[test]
fn only_what_is_owned_can_be_worn_and_a_whole_set_brings_its_board() {
    let (mut profile, jade) = (Profile::new(0), set_of(catalog().find("jade/pawn").unwrap()));
    for _ in 0..2 {
        profile.account.grant(skin_of(jade, Role::Knight).unwrap());
    }
    profile.wear_set(jade);
    let knight = profile.worn(Role::Knight);
    assert_eq!((knight.set.id, knight.finish), ("jade", Finish::Inlaid));
    assert_eq!((profile.worn(Role::Rook).set.id, profile.board().id), ("boxwood", "boxwood"));

    for role in Role::ALL {
        profile.account.grant(skin_of(jade, role).unwrap());
    }
    profile.wear_set(jade);
    assert_eq!((profile.worn(Role::Rook).set.id, profile.board().id), ("jade", "jade"));
    profile.wear_set(&SETS[0]);
    assert_eq!((profile.worn(Role::Rook).set.id, profile.board().id), ("boxwood", "boxwood"));
}

#[test]
fn unseen_pulls_give_the_same_gains_again() {
    let mut profile = Profile::new(3);
    profile.account.wallet = gacha::Wallet::new(gacha::Gems(160 * 300), gacha::Shards(0));
    profile.unseen_pulls = 10;
    for _ in 0..30 {
        let gains: Vec<_> = profile.pull(10, Day(1)).unwrap().iter().map(|pull| pull.gain).collect();
        assert_eq!(profile.unseen_gains(), gains);
    }
}

#[test]
fn a_choice_is_spent_once() {
    let (mut profile, skin) = (Profile::new(0), catalog().find("jade/king").unwrap());
    profile.free_skins.push(super::Milestone::Crowns(9));
    assert_eq!(profile.choose(catalog().find("magma/king").unwrap()), None);
    assert!(profile.choose(skin).unwrap().is_new());
    assert_eq!(profile.choose(skin), None);
}

#[test]
fn play_offers_the_nearest_opponent_whatever_has_been_beaten() {
    let offered = |rating| {
        let mut profile = Profile::new(0);
        profile.ladder.record_win(Bot::at(7).unwrap(), 3);
        profile.training.match_rating.points = vec![rating];
        profile.next_opponent().key()
    };
    assert_eq!([100, 562, 895, 1640, 2180].map(offered), ["pip", "nori", "juno", "volt", "echo@2180"]);
}

#[test]
fn until_there_is_a_rating_the_players_word_and_wins_stand_in() {
    let mut profile = Profile::new(0);
    assert_eq!((profile.next_opponent().id, profile.rating().is_measured), ("pip", false));
    [2, 1].into_iter().for_each(|crowns| profile.ladder.record_win(Bot::at(3).unwrap(), crowns));
    assert_eq!((profile.next_opponent().id, profile.ladder.total_crowns()), ("barnaby", 2));
    profile.ladder.experience = Some(Experience::PlaysOften);
    assert_eq!(profile.next_opponent().id, "flint");
}

fn days_begun<const N: usize>(dates: [u32; N]) -> [u32; N] {
    let mut calendar = Calendar::default();
    dates.map(|day| calendar.advance(Day(day)))
}

#[test]
fn turning_the_date_back_and_forth_begins_no_day() {
    assert_eq!(days_begun([100, 100, 101, 104, 100, 101, 104, 90, 104, 105]), [1, 0, 1, 3, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn a_clock_that_is_put_right_costs_a_day_at_most() {
    for ahead in [2, 3, 30, 59, 61, 365, 4_900] {
        for earlier in [&[99][..], &[]] {
            let mut calendar = Calendar::default();
            for &day in earlier.iter().chain(&[100 + ahead, 101 + ahead, 102 + ahead]) {
                calendar.advance(Day(day));
            }
            let lost = (100..110 + ahead).filter(|&day| calendar.advance(Day(day)) == 0).count();
            assert_eq!(lost, 1, "{ahead} days ahead");
        }
    }
    assert_eq!(days_begun([100, 70, 101, 102]), [1, 0, 1, 1]);
}

#[test]
fn the_date_and_midnight_are_local() {
    // 23:53 UTC on day 20,454.
    let at = |hours: i32| Now { unix_seconds: 20_455 * 86_400 - 420, seconds_east: hours * 3600 };
    let seen = [-8, 0, 14].map(|hours| (at(hours).today().0, at(hours).until_midnight().as_secs()));
    assert_eq!(seen, [(20_454, 8 * 3600 + 420), (20_454, 420), (20_455, 10 * 3600 + 420)]);
}
