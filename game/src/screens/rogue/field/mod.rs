//! A board being played.

mod advice;
mod overlay;
mod picture;
mod stats;
mod timeline;
mod tools;

use assets::sound::Sound;
use assets::tr;
use chess_core::rogue::{self, Battle, Boon, Command, Event, Plan};
use chess_core::rules::Role;
use model::profile::Profile;

use crate::board::{Board, BoardEvent, MOVE_SECONDS};
use crate::parts::arcade::{self, Bubbles};
use crate::parts::{BoardPage, words};
use crate::scene::Rect;
use crate::screens::rogue::boons;
use crate::ui::sparks::{Grain, Spray};
use crate::ui::{Moment, Ui, theme};
use timeline::Timeline;

/// A lesson points out this many steps, and then lets the player find the rest.
const GUIDED_STEPS: usize = 2;

pub struct Field {
    pub board: Board,
    /// A copy of the run's, which outlasts the board's last move.
    pub battle: Battle,
    pub par: u32,
    /// A way to win, on a board that teaches. It is dropped once the player leaves it.
    pub lesson: Vec<Command>,
    /// Whether the foes' pathfinding is shown.
    pub shows_paths: bool,
    entered: Moment,
    /// The last turn's events, and when it was played.
    pub last_turn: (Vec<Event>, Moment),
    timeline: Timeline,
    bubbles: Bubbles,
    /// The power in hand.
    power: Option<Boon>,
    /// The id of the foe whose numbers are shown.
    watched: u8,
}

impl Field {
    /// The border rises and the foes wake, unless the board is being taken up again.
    pub fn new(ui: &mut Ui, battle: Battle, par: u32) -> Field {
        let entered = if battle.turns() == 0 { ui.now() } else { Moment::LONG_AGO };
        if battle.turns() == 0 {
            ui.play(Sound::Gate);
            ui.play_after(picture::WAKE_DELAY, Sound::Wake);
        }
        let board = battle.board();
        ui.announce(tr!(
            "rogue-board-said",
            pawn = battle.pawn().to_string(),
            key = board.key().to_string(),
            gate = board.gate().to_string()
        ));
        Field {
            board: Board::default(),
            battle,
            par,
            lesson: Vec::new(),
            shows_paths: false,
            entered,
            last_turn: (Vec::new(), Moment::LONG_AGO),
            timeline: Timeline::default(),
            bubbles: Bubbles::default(),
            power: None,
            watched: 0,
        }
    }

    /// Returns what the player asked for.
    pub fn show(&mut self, ui: &mut Ui, profile: &Profile, page: &mut BoardPage) -> Option<Command> {
        let plans = if self.shows_paths { self.battle.plans() } else { Vec::new() };
        let watched = plans.iter().find(|plan| plan.foe.id == self.watched).or(plans.first());
        let on_board = self.show_board(ui, profile, page.board, &plans, watched);
        let provokes = self.show_stats(ui, page.cut(page.height(arcade::STRIP)));
        let by_button = self.show_advice(ui, page.cut(page.height(arcade::TIP)), watched);
        self.show_tools(ui, page.tools);
        on_board.or(by_button).or(provokes.then_some(Command::Provoke))
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        profile: &Profile,
        rect: Rect,
        plans: &[Plan],
        watched: Option<&Plan>,
    ) -> Option<Command> {
        let (foes, targets) =
            (self.timeline.foes(ui, &self.battle), picture::targets(&self.battle, self.power));
        let mut view = self.view(ui, profile, rect, &foes, &targets);
        let has_landed = |plan: &&Plan| foes.contains(&plan.foe);
        watched.filter(has_landed).into_iter().for_each(|plan| overlay::mark_chosen(&mut view, plan));
        plans.iter().filter(has_landed).for_each(|plan| overlay::mark_path(&mut view, plan));
        let event = self.board.show(ui, view);
        watched.into_iter().for_each(|plan| overlay::show_numbers(ui, &self.board, &self.battle, plan));
        self.show_signs(ui, &foes, &targets);
        self.show_sparks(ui);
        self.bubbles.show(ui, &self.board);

        let (BoardEvent::Move { to, .. } | BoardEvent::Refused { to, .. }) = event? else { return None };
        let cell = rogue::Cell::new(to.file, to.rank)?;
        match (
            targets.iter().find(|target| target.cell == cell),
            self.battle.foes().find(|foe| foe.cell == cell),
        ) {
            (Some(target), _) => return Some(target.command),
            _ if self.power.is_some() => self.power = None,
            (None, Some(foe)) if self.shows_paths => self.watched = foe.id,
            // The rules will refuse it, and say why.
            _ => return Some(Command::Move(cell)),
        }
        None
    }

    /// Shows a command that the run has carried out.
    pub fn follow(&mut self, ui: &mut Ui, profile: &Profile, command: Command, events: &[Event]) {
        let before = self.battle.clone();
        if self.battle.play(command).is_err() {
            return;
        }
        if self.lesson.get(before.turns() as usize) != Some(&command) {
            self.lesson.clear();
        }
        self.power = None;
        self.timeline = Timeline::new(ui, &before, &self.battle, events);
        self.last_turn = (events.to_vec(), ui.now());
        let captured = events.iter().any(|event| matches!(event, Event::Captured(_)));
        if captured || before.pawn() != self.battle.pawn() {
            self.board.sound_landing(
                ui,
                profile.worn(Role::Pawn).set,
                Some(if captured { Sound::Capture } else { Sound::Step }),
            );
        }
        let mut news = Vec::new();
        for event in events {
            let (sound, line) = match event {
                Event::Used(boon) => (Some(Sound::Boon), Some((boons::name(*boon), theme::GEM))),
                Event::KeyTaken => (Some(Sound::Key), Some((tr!("rogue-key-taken"), theme::GOLD))),
                Event::Cleared => (Some(Sound::Gate), None),
                Event::ParMet => (Some(Sound::Star(2)), Some((tr!("rogue-par"), theme::GOLD))),
                Event::HeartGained => (None, Some((tr!("rogue-heart-gained"), theme::GOOD))),
                Event::Struck(_) => (None, Some((tr!("rogue-heart-lost"), theme::DANGER))),
                Event::Parried(_) => (None, Some((tr!("rogue-shielded"), theme::GEM))),
                _ => (None, None),
            };
            sound.into_iter().for_each(|sound| ui.play_after(MOVE_SECONDS * 0.7, sound));
            news.extend(line);
        }
        let place = tr!("rogue-pawn-said", square = self.battle.pawn().to_string());
        let foes = self
            .battle
            .foes()
            .map(|foe| tr!("rogue-foe-said", piece = foe.role, square = foe.cell.to_string()));
        ui.announce(words::sentences(
            [place].into_iter().chain(news.iter().map(|(text, _)| format!("{text}."))).chain(foes),
        ));
        self.bubbles.raise(ui, self.battle.pawn().into(), news);
    }

    fn lesson_step(&self) -> Option<Command> {
        self.lesson.iter().take(GUIDED_STEPS).nth(self.battle.turns() as usize).copied()
    }

    fn show_sparks(&self, ui: &mut Ui) {
        let (events, played) = &self.last_turn;
        for event in events {
            let (cell, color, grain, delay) = match event {
                Event::KeyTaken => (self.battle.board().gate(), theme::GOOD, Grain::Star, 1.0),
                Event::Cleared => (self.battle.pawn(), theme::GOLD, Grain::Star, 1.0),
                Event::Struck(_) => (self.battle.pawn(), theme::DANGER, Grain::Shard, 1.8),
                Event::Parried(_) => (self.battle.pawn(), theme::GEM, Grain::Shard, 1.8),
                _ => continue,
            };
            let (centre, reach) = (self.board.point(cell, 0.5), self.board.unit() * 1.6);
            let progress = ui.flourish(played.after(delay * MOVE_SECONDS), 0.7);
            ui.spray(Spray { centre, reach, grain, color, count: 18, gravity: 0.3 }, progress);
            ui.shockwave(centre, reach, color, progress);
        }
    }
}
