use assets::journey::{CHAPTERS, lesson, repertoires};
use chess_core::exercise::Try;
use chess_core::review::Topic;

use super::*;
use crate::Kind;
use crate::activities::practice::{self, Source, Syllabus, Training};
use crate::activities::{play, review, ride, rogue, welcome};
use crate::profile::{Day, GameFigures, Now};
use crate::save::MemoryStore;
use crate::{Command, Start, World, jobs};

const DAY: i64 = 86_400;

fn rated(rating: u16) -> (World, MemoryStore) {
    let store = MemoryStore::default();
    let mut world =
        World::load(Box::new(store.clone()), 3, Now { unix_seconds: 20_454 * DAY, seconds_east: 0 });
    world.apply(welcome::Command::StateRating(rating)).unwrap();
    (world, store)
}

fn wait_days(world: &mut World, days: i64) {
    let now = world.now();
    world.set_time(Now { unix_seconds: now.unix_seconds + days * DAY, ..now });
}

fn add_game(world: &mut World, weaknesses: &str) {
    let (ticket, day, hung) = (world.profile.take_void_ticket(), world.today(), Some(weaknesses.len() as u8));
    world.profile.training.put_game(GameFigures {
        ticket,
        day,
        moves: 30,
        hung,
        weaknesses: weaknesses.into(),
        ..GameFigures::default()
    });
}

fn start(world: &mut World, start: Start) {
    world.apply(Command::Start(start)).unwrap();
}

fn open(world: &World) -> &practice::Practice {
    world.open.practice.as_ref().unwrap()
}

fn solve(world: &mut World) {
    while !open(world).is_over() {
        let command = match open(world).solution() {
            Some(attempt) => practice::Command::Try(attempt),
            None if open(world).hint_steps() > 0 => practice::Command::Hint,
            None => practice::Command::Try(Try::Move(
                open(world).exercise.game().unwrap().position().legal_moves()[0],
            )),
        };
        world.apply(command).unwrap();
        world.work_through(Kind::Practice, jobs::answer);
    }
}

fn practise(world: &mut World, training: Training) {
    start(world, Start::Practice(training));
    loop {
        solve(world);
        let has_next = open(world).source.has_next(world);
        world.apply(practice::Command::Next).unwrap();
        if !has_next {
            return;
        }
    }
}

/// A match of three moves that throw material away, and a resignation.
fn lose(world: &mut World, start_with: Start) {
    start(world, start_with);
    for _ in 0..3 {
        world.work_through(Kind::Match, jobs::answer);
        _ = world.apply(play::Command::KeepMove);
        world.work_through(Kind::Match, jobs::answer);
        world.advance(Some(Kind::Match), 60.0);
        world.work_through(Kind::Match, jobs::answer);
        let mv = *world.open.chess.as_ref().unwrap().game().position().legal_moves().last().unwrap();
        world.apply(play::Command::Play(mv)).unwrap();
    }
    world.work_through(Kind::Match, jobs::answer);
    _ = world.apply(play::Command::Resign);
    world.work_through(Kind::Match, jobs::answer);
}

fn carry_out(world: &mut World, task: Task) {
    match task {
        Task::Begin => panic!("the player has been placed"),
        Task::Drills(_) => practise(world, Training::Drills),
        Task::Lines => practise(world, Training::Lines(None)),
        Task::Puzzles(_) => practise(world, Training::PlannedPuzzles),
        Task::Stop(Stop::Lesson(lesson)) | Task::Refresher(lesson) => {
            practise(world, Training::Study(Syllabus::Lesson(lesson)))
        }
        Task::Stop(Stop::Test(chapter)) => practise(world, Training::Study(Syllabus::Test(chapter))),
        Task::Stop(Stop::Game(chapter)) => {
            start(world, Start::ShortGame(chapter));
            world.apply(ride::Command::Retire).or_else(|_| world.apply(rogue::Command::GiveUp)).unwrap();
        }
        Task::Stop(Stop::Match(chapter)) => lose(
            world,
            Start::Match(play::Terms {
                opponent: play::Opponent::Bot(chapter.host()),
                ..play::Terms::next(&world.profile)
            }),
        ),
        Task::Match => lose(world, Start::NextMatch),
        Task::Review(ticket) => {
            start(world, Start::Review(ticket.unwrap()));
            world.work_through(Kind::Review, jobs::answer);
            while world.profile.journey.today.reviews == 0 {
                world.apply(review::Command::GoOn).unwrap();
            }
        }
    }
}

#[test]
fn a_player_who_keeps_hanging_pieces_is_sent_to_staying_safe_and_one_who_does_not_is_not() {
    for (mistakes, is_sent) in [("hhh", true), ("h", false), ("", false)] {
        let (mut world, _) = rated(1100);
        (0..4).for_each(|_| add_game(&mut world, mistakes));
        let plan = Plan::of(&world);
        assert_eq!(plan.next == Task::Refresher(lesson("threats").unwrap()), is_sent, "{mistakes}");
        let safety = |world: &World| mastery(&world.profile, &CHAPTERS[3], world.today());
        assert_eq!(safety(&world) < 0.5, is_sent);
        if is_sent {
            assert!(plan.steps.iter().any(|step| step.task == Task::Puzzles(&CHAPTERS[3])));
            carry_out(&mut world, plan.next);
            wait_days(&mut world, 1);
            assert_eq!(
                Plan::of(&world).next,
                Task::Stop(Stop::Lesson(&CHAPTERS[6].lessons[0])),
                "the path goes on between refreshers"
            );
            wait_days(&mut world, 1);
            assert_eq!(Plan::of(&world).next, Task::Refresher(lesson("move-away").unwrap()));
        }
    }
}

#[test]
fn sixty_days_always_have_a_next_step_and_a_week_away_adds_no_work() {
    let (mut world, _) = rated(400);
    world.profile.settings.coached = Some(false);
    world.apply(Command::Adopt(&repertoires()[0], true)).unwrap();
    for day in 0..60 {
        let plan = Plan::of(&world);
        assert!(
            (8.0..=18.0).contains(&plan.minutes_left()),
            "day {day} takes {} minutes",
            plan.minutes_left()
        );
        for _ in 0..8 {
            let plan = Plan::of(&world);
            if !plan.is_done() {
                carry_out(&mut world, plan.next);
            }
        }
        let plan = Plan::of(&world);
        assert!(
            plan.is_done() && matches!(plan.next, Task::Stop(stop) if !stop.is_done(&world.profile)),
            "day {day}: {:?}",
            plan.steps
        );
        wait_days(&mut world, if day % 20 == 10 { 8 } else { 1 });
    }
    assert!(next_stop(&world.profile).chapter().index >= 5);
}

#[test]
fn a_finished_journey_still_has_a_next_lesson_and_a_passed_test_skips_its_chapter() {
    let (mut world, _) = rated(400);
    practise(&mut world, Training::Study(Syllabus::Test(&CHAPTERS[2])));
    assert_eq!(next_stop(&world.profile), Stop::Lesson(&CHAPTERS[3].lessons[0]));
    CHAPTERS.iter().flat_map(Stop::all_of).for_each(|stop| stop.finish(&mut world.profile, 3, Day(9)));
    Stop::Lesson(lesson("lucena").unwrap()).finish(&mut world.profile, 1, Day(2));
    assert_eq!(next_stop(&world.profile), Stop::Lesson(lesson("lucena").unwrap()));
}

#[test]
fn a_lesson_asks_a_missed_exercise_again_survives_a_restart_and_pays_once() {
    let (mut world, store) = rated(400);
    let study = Training::Study(Syllabus::Lesson(lesson("free-piece").unwrap()));
    start(&mut world, Start::Practice(study));
    world.apply(practice::Command::Reveal).unwrap();
    world.commit();
    let now = world.now();
    drop(world);
    let mut world = World::load(Box::new(store), 3, now);
    start(&mut world, Start::Practice(study));
    let mut asked = Vec::new();
    while let Source::Sitting(sitting) = &open(&world).source
        && sitting.result.is_none()
    {
        asked.push(sitting.item.number);
        solve(&mut world);
        world.apply(practice::Command::Next).unwrap();
    }
    assert_eq!((asked, world.profile.gems().0), (vec![2, 3, 4, 5, 6, 1], 160 + 2 * 15));
    for _ in 0..2 {
        practise(&mut world, study);
        assert_eq!(world.profile.gems().0, 160 + 3 * 15);
    }
}

#[test]
fn the_placement_ends_within_ten_positions_and_on_two_misses_in_a_chapter() {
    let end = |pattern: &str| {
        let results: Vec<bool> = pattern.chars().map(|result| result == '+').collect();
        (0..=results.len())
            .find_map(|asked| Some((asked, placement::next(&results[..asked]).err()?.index + 1)))
    };
    assert_eq!(
        ["--", "+-+--", "+++++++++", "-+-+-+-+-+"].map(end),
        [(2, 1), (5, 4), (9, 11), (10, 7)].map(Some)
    );
}

#[test]
fn progress_compares_the_first_week_with_the_last_even_after_a_hundred_games() {
    let (mut world, _) = rated(600);
    ["hhh", "hhhh", "hhh"].into_iter().for_each(|mistakes| add_game(&mut world, mistakes));
    assert_eq!(comparisons(&world.profile, world.today())[0].this_week, None);
    wait_days(&mut world, 30);
    (0..120).for_each(|game| add_game(&mut world, if game % 5 == 0 { "hh" } else { "h" }));
    let hung = Comparison { figure: Figure::PiecesHung, first_week: 3.3, this_week: Some(1.2) };
    assert_eq!(comparisons(&world.profile, world.today())[0], hung);
}

#[test]
fn every_takeaway_has_its_lesson() {
    use Topic::*;
    let topics = [
        HangingPieces,
        Threats,
        FreePieces,
        CountingTrades,
        StoppingMate,
        BackRank,
        FindingMate,
        Forks,
        Pins,
        Skewers,
        DiscoveredAttacks,
        Defenders,
        TrappedPieces,
        ForcingLines,
        PassedPawns,
        AvoidingDraws,
        SavingDraws,
        KingSafety,
        Development,
        OpeningTraps,
        Opposition,
        ActiveKing,
        WhenToTrade,
    ];
    for topic in topics {
        assert!(lesson_for(topic).chapter().index >= 2);
        assert!(topic.weakness().is_none_or(|kind| skill_of(kind).themes().next().is_some()));
    }
    assert_eq!(lesson_for(HangingPieces).chapter().id, "safety");
}
