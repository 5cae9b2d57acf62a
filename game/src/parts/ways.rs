//! Ways into a mode that depend on where the player stands with it.

use assets::tr;
use chess_core::puzzle::Theme;
use chess_core::rules::{Game, Position};
use model::activities::analysis::Board;
use model::activities::practice::{Syllabus, Training};
use model::activities::ride::{Ride, Slot};
use model::activities::rogue::Rogue;
use model::coaching::learning;
use model::profile::{BANNER, Onboarding, Profile};
use model::rewards::Place;
use model::{Start, World};

use crate::context::Context;
use crate::effect::Effect;
use crate::route::Route;
use crate::ui::{Button, Tone, Ui, icon};

/// Takes up a pull or the guided start where it stood, or else goes home.
pub fn first_screen(cx: &Context) {
    cx.jump(match cx.profile.onboarding {
        _ if cx.prizes.is_some() => Route::Prizes,
        Onboarding::Ride => Route::FirstRide,
        Onboarding::Summon | Onboarding::Experience => Route::Welcome,
        Onboarding::Done => Route::Home,
    });
    if cx.prizes.is_none() && cx.profile.journey.placement.is_some() {
        cx.train(Training::Study(Syllabus::Placement));
    }
}

/// The place where a quest is done, resuming whatever was in progress there.
pub fn go_to(cx: &Context, place: Place) {
    match place {
        Place::Match => cx.start(Start::NextMatch),
        Place::Ride => match Ride::unfinished(cx) {
            Some(ride) => cx.start(Start::ResumeRide(Slot::of(ride.run.kind()))),
            None => cx.jump(Route::RideLobby),
        },
        Place::Rogue if Rogue::resume(cx).is_some() => cx.start(Start::ResumeRogue),
        Place::Rogue => cx.jump(Route::RogueLobby),
        Place::Practice if drills_due(cx) > 0 => cx.train(Training::Drills),
        Place::Practice | Place::Puzzles => cx.train(Training::Puzzles(None)),
        Place::Lesson => {
            let chapter = model::journey::next_stop(&cx.profile).chapter();
            cx.train(Training::Study(Syllabus::Lesson(model::journey::weakest_lesson(&cx.profile, chapter))))
        }
        Place::Endings => cx.open(Route::Endings),
        Place::Openings => cx.open(Route::Openings),
        Place::ForkPuzzles => cx.train(Training::Puzzles(Some(Theme::Fork))),
        Place::Review => match learning::waiting_review(cx) {
            Some(ticket) => cx.start(Start::Review(ticket)),
            None => cx.open(Route::Coach),
        },
    }
}

/// Offers a match from this position, or says why none can start from it.
pub fn offer_match_from(ui: &mut Ui, cx: &Context, position: &Position) {
    match Game::new(position.clone()).outcome() {
        Some(_) => ui.toast(Tone::Warning, tr!("fen-game-over")),
        None => cx.jump(Route::LadderFrom(position.to_string())),
    }
}

/// Puts this up on the analysis board.
pub fn analyse(cx: &Context, board: Board) {
    cx.start(Start::Analysis(Some(Box::new(board))));
}

pub fn copy(ui: &mut Ui, text: String, confirmation: String) {
    ui.request(Effect::Copy(text));
    ui.toast(Tone::Good, confirmation);
}

pub fn drills_due(world: &World) -> usize {
    world.profile.training.due_drills(world.today()).len()
}

pub fn home_button() -> Button {
    Button::icon_only("home", tr!("home"), icon::HOME)
}

/// It is shown when there are gems for a pull.
pub fn summon_button(profile: &Profile, is_offered: bool) -> Button {
    Button::new("summon", tr!("summon")).icon(icon::SUMMON).shown(is_offered && profile.gems() >= BANNER.cost)
}
