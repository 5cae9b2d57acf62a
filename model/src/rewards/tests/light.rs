use chess_core::rules::Color;

use super::{
    BLUNDER, SOUND, TODAY, as_black, as_white, bot, earn, game_of, lines, opera, resigned_after,
    without_quests,
};
use crate::profile::{Day, Profile, QuestProgress};
use crate::rewards::{Deed, Item, Light, Match, Task, Thought, pay, table};

fn with_quests(ids: &[&str]) -> Profile {
    let mut profile = without_quests();
    let waiting = ids.iter().map(|&id| QuestProgress { id: id.to_owned(), ..QuestProgress::default() });
    profile.quests.waiting.extend(waiting);
    profile
}

#[test]
fn a_loss_without_one_good_move_is_paid_like_any_other_and_so_is_its_review() {
    let mut profile = with_quests(&["review"]);
    profile.earnings.momentum = 50;
    let payout = earn(&mut profile, Deed::Match(as_black(&opera(), &[BLUNDER; 16])));
    assert_eq!(lines(&payout), [(Item::PlayedToTheEnd, 60), (Item::Momentum(50), 30)]);
    let ticket = profile.tickets.last();
    let review = pay(&mut profile, ticket, &Deed::Review, TODAY);
    assert_eq!(lines(&review), [(Item::Review, 30), (Item::Quest(Task::OneReview), 60)]);
}

#[test]
fn light_matches_pay_an_allowance_and_then_by_the_minute_at_any_speed() {
    let (resigned, mated) = (resigned_after(21), opera());
    for seconds in [1.0, 2.5, 4.0, 10.0, 15.0] {
        let (sound, wild) = ([Thought { seconds, ..SOUND }; 17], [Thought { seconds, ..BLUNDER }; 16]);
        let farmed = Match { bot: bot(1), ..as_white(&mated, &sound) };
        for played in [as_black(&resigned, &sound[..10]), as_black(&mated, &wild), farmed] {
            let mut profile = without_quests();
            [1, 4].into_iter().for_each(|level| profile.ladder.record_win(bot(level), 1));
            let matches = (1200.0 / (seconds * played.thoughts.len() as f32)) as usize;
            let paid: Vec<u32> =
                (0..matches).map(|_| earn(&mut profile, Deed::Match(played)).total().0).collect();
            assert!(paid[0] >= table::FINISH && paid.iter().all(|&gems| gems > 0), "{paid:?}");
            let most = table::LIGHT_A_DAY + 20 * table::LIGHT_A_MINUTE;
            assert!(paid.iter().sum::<u32>() <= most, "at {seconds} seconds: {paid:?}");
        }
    }
}

#[test]
fn past_the_allowance_the_receipt_says_what_pays_more_and_a_full_match_is_not_held_back() {
    let (mut profile, game) = (without_quests(), opera());
    profile.earnings.light_today = table::LIGHT_A_DAY;
    let quick = [Thought { seconds: 2.0, ..SOUND }; 16];
    let payout = earn(&mut profile, Deed::Match(as_black(&game, &quick)));
    let for_time = (32 * table::LIGHT_A_MINUTE / 60).cast_signed();
    assert_eq!(lines(&payout), [(Item::TimeAtTheBoard, for_time), (Item::Light(Light::Quick), 0)]);
    let full = earn(&mut profile, Deed::Match(as_black(&game, &[SOUND; 16])));
    assert_eq!(full.total().0, 12 * table::SOUND_MOVE + table::FINISH);
}

#[test]
fn a_review_past_the_days_limit_says_so_and_pays_on_another_day() {
    let (mut profile, game) = (without_quests(), opera());
    let mut play_and_review = |thought: Thought| {
        earn(&mut profile, Deed::Match(as_black(&game, &[thought; 16])));
        let ticket = profile.tickets.last();
        pay(&mut profile, ticket, &Deed::Review, TODAY).total().0
    };
    assert_eq!(
        [BLUNDER, BLUNDER, BLUNDER, SOUND, SOUND, BLUNDER].map(&mut play_and_review),
        [30, 30, 30, 30, 30, 0]
    );
    let ticket = profile.tickets.last();
    assert!(profile.tickets.awaits_review(ticket));
    assert_eq!(lines(&pay(&mut profile, ticket, &Deed::Review, Day(TODAY.0 + 1)))[0], (Item::Review, 30));
    assert!(!profile.tickets.awaits_review(ticket));
}

#[test]
fn a_quest_counts_in_a_match_that_is_resigned_early_or_played_fast() {
    let mut game = game_of("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Nc3 d6 d3 h6 h3 a6 a3 O-O Be3 Bxe3 fxe3 Be6", 20);
    game.resign(Color::White);
    for seconds in [0.0, 10.0] {
        let mut profile = with_quests(&["castle", "develop", "centre", "queen", "run"]);
        earn(&mut profile, Deed::Match(as_white(&game, &[Thought { seconds, ..SOUND }; 10])));
        assert!(profile.quests.waiting.iter().all(|quest| quest.paid), "{:?}", profile.quests);
    }
}

#[test]
fn the_receipt_says_when_help_kept_a_quest_from_counting() {
    let mut thoughts = [SOUND; 16];
    thoughts[8].unaided = false;
    for (quest, is_held_back) in [("careful", true), ("castle", false)] {
        let payout = earn(&mut with_quests(&[quest]), Deed::Match(as_black(&opera(), &thoughts)));
        assert_eq!(lines(&payout).contains(&(Item::HelpDoesNotCount, 0)), is_held_back);
    }
}
