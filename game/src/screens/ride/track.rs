//! The board of a level, with what each move would bring.

use assets::sound::Sound;
use assets::tr;
use chess_core::ride::{Hop, Ride, Status};
use chess_core::rules::{Bitboard, Color, Role, Square};
use glam::{Mat4, Vec3, vec2};
use model::activities::ride::Attempt;
use model::profile::Profile;

use crate::board::{Board, BoardEvent, BoardView, Cell, Control, MOVE_SECONDS, Man};
use crate::parts::arcade::{self, Bubbles, SAFE, THREAT};
use crate::parts::{outfit, words};
use crate::scene::{DecalShape, Prop, PropKind, Rect, Rgba};
use crate::ui::{Ui, icon, theme};

const TRAIL: Rgba = Rgba::hex(0x3D6FE0);

/// What to mark, besides the pieces and the flag.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// The moves that the player may make.
    pub allowed: Bitboard,
    pub danger: bool,
    /// An arrow to this square.
    pub pointer: Option<Square>,
    /// Arriving with less than this is marked as a loss.
    pub quota: Option<u32>,
    /// The whole route so far, and not only its last move.
    pub whole_route: bool,
}

/// What a move would bring.
struct Preview {
    square: Square,
    hop: Hop,
    status: Status,
    can_arrive: bool,
}

#[derive(Default)]
pub struct Track {
    pub board: Board,
    bubbles: Bubbles,
    /// Kept between frames, since knowing whether the flag stays in reach takes a search.
    previews: Option<(Ride, Vec<Preview>)>,
    /// A square out of reach that was tapped, to see what it attacks or what attacks it.
    pub inspected: Option<Square>,
}

impl Track {
    /// Returns the move that the player chose.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        profile: &Profile,
        rect: Rect,
        attempt: &Attempt,
        marks: Marks,
    ) -> Option<Square> {
        let ride = attempt.ride;
        let previews =
            self.previews.take().filter(|(of, _)| *of == ride).map_or_else(|| preview(ride), |kept| kept.1);
        let offered = || previews.iter().filter(|preview| marks.allowed.contains(preview.square));

        let mut view = furnish(profile, rect, &ride, marks.danger);
        mark_route(&mut view, attempt, marks);
        if marks.danger {
            mark_danger(&mut view, &ride);
        }
        // The guide offers only some moves, and still shows why it leaves out the attacked ones.
        for preview in &previews {
            if marks.allowed.contains(preview.square) {
                mark_move(&mut view, preview);
            } else if marks.danger && preview.hop.attackers.any() {
                arcade::mark_attacked(&mut view, preview.square, 1.0);
            }
        }
        if let Some(square) = self.inspected {
            mark_inspected(&mut view, &ride, square);
        }
        if let Some(square) = marks.pointer {
            point_out(&mut view, ride.knight(), square);
        }
        if marks.allowed.any() {
            let destinations = offered().map(|preview| preview.square.into()).collect();
            view.control = Control::Hero { at: ride.knight().into(), destinations };
        }

        let event = self.board.show(ui, view);
        offered().for_each(|preview| self.label(ui, preview, marks.quota));
        if marks.whole_route {
            self.number_stops(ui, attempt);
        }
        self.bubbles.show(ui, &self.board);
        self.previews = Some((ride, previews));
        match event? {
            BoardEvent::Move { to, .. } => return to.square(),
            BoardEvent::Refused { to, .. } => {
                ui.play(Sound::Select);
                self.inspected = to.square().filter(|&square| self.inspected != Some(square));
            }
            _ => {}
        }
        None
    }

    /// Clears the table for another level.
    pub fn reset(&mut self) {
        self.board.deal();
        (self.bubbles, self.inspected) = Default::default();
    }

    /// Makes a move on a level that is no part of a run.
    pub fn play(&mut self, ui: &mut Ui, profile: &Profile, attempt: &mut Attempt, to: Square) {
        if let Some(hop) = attempt.play(to) {
            self.follow(ui, profile, &hop, &attempt.ride);
        }
    }

    /// The sounds and bubbles of a move that has left the level as `ride`.
    pub fn follow(&mut self, ui: &mut Ui, profile: &Profile, hop: &Hop, ride: &Ride) {
        let to = ride.knight();
        self.inspected = None;
        self.board.sound_landing(ui, profile.worn(Role::Knight).set, hop.captured.map(|_| Sound::Capture));
        let mut news = Vec::new();
        if hop.captured.is_some() {
            ui.play_after(MOVE_SECONDS * 0.7, Sound::Streak(hop.streak as u8 - 1));
            news.push((words::signed(hop.value), theme::GOOD));
            news.extend((hop.bonus > 0).then(|| (tr!("ride-streak-bonus", bonus = hop.bonus), theme::GOLD)));
            news.push((tr!("ride-move-back"), theme::GEM));
        }
        if hop.penalty > 0 {
            ui.play_after(MOVE_SECONDS * 1.6, Sound::Penalty);
            news.push((words::signed(-1), theme::DANGER));
        }
        self.bubbles.raise(ui, to.into(), news);
        let deed = hop.captured.map_or_else(
            || tr!("ride-hop-said", to = to),
            |piece| tr!("ride-capture-said", piece = piece, to = to),
        );
        ui.announce(words::sentences([
            deed,
            tr!("ride-standing-said", points = ride.points(), moves = ride.moves_left()),
        ]));
    }

    /// The move on which each square was last visited, in gold for a capture.
    fn number_stops(&self, ui: &mut Ui, attempt: &Attempt) {
        let route = &attempt.route;
        for (index, square) in route.iter().enumerate() {
            if *square != attempt.ride.knight() && !route[index + 1..].contains(square) {
                let captured = attempt.course.level().enemy_on(*square).is_some();
                let color = if captured { theme::GOLD } else { theme::GEM };
                arcade::tag(ui, self.board.point(*square, 0.0), &(index + 1).to_string(), color);
            }
        }
    }

    fn label(&self, ui: &mut Ui, preview: &Preview, quota: Option<u32>) {
        let corner = self.board.corner(preview.square);
        let at = if preview.hop.captured.is_some() { corner } else { self.board.point(preview.square, 0.0) };
        let change = (preview.hop.value + preview.hop.bonus) as i32 - preview.hop.penalty as i32;
        let worth = if preview.hop.penalty > 0 { theme::GOLD } else { theme::GOOD };
        match preview.status {
            Status::Arrived(score) => {
                let color = if Some(score) < quota { theme::DANGER } else { theme::GOLD };
                arcade::tag(ui, corner, &format!("={score}"), color);
            }
            _ if !preview.can_arrive => {
                ui.disc(at, 13.0, theme::SUNKEN.alpha(0.92));
                ui.icon(at - vec2(0.0, 1.0), 18.0, icon::WARNING, theme::DANGER);
            }
            _ if preview.hop.captured.is_some() => arcade::tag(ui, corner, &words::signed(change), worth),
            _ if change < 0 => arcade::tag(ui, at, &words::signed(change), theme::DANGER),
            _ => {}
        }
    }
}

fn preview(ride: Ride) -> Vec<Preview> {
    let try_move = |square| {
        let mut next = ride;
        let hop = next.play(square).ok()?;
        Some(Preview { square, hop, status: next.status(), can_arrive: next.can_arrive() })
    };
    ride.destinations().into_iter().filter_map(try_move).collect()
}

fn furnish(profile: &Profile, rect: Rect, ride: &Ride, shows_danger: bool) -> BoardView {
    let mut view = outfit::board_view(profile, rect);
    let enemy = |square| Some(Man::new(square, outfit::worn(profile, ride.enemy_on(square)?, Color::Black)));
    view.men.extend(ride.enemies().into_iter().filter_map(enemy));
    view.men.push(Man::new(ride.knight(), outfit::worn(profile, Role::Knight, Color::White)));
    let target = ride.level().target();
    let is_striped = shows_danger && ride.attackers(target).any();
    if is_striped {
        arcade::mark_attacked(&mut view, target, 1.0);
    }
    arcade::mark_goal(&mut view, target, theme::GOLD, is_striped);
    if ride.knight() != target {
        let transform = Mat4::from_translation(view.grid.centre(target.into()) + Vec3::new(-0.24, 0.0, 0.0))
            * Mat4::from_scale(Vec3::splat(1.05));
        view.props.push(Prop { kind: PropKind::Flag, transform, accent: theme::GOLD });
    }
    view
}

fn mark_route(view: &mut BoardView, attempt: &Attempt, marks: Marks) {
    view.mark(attempt.ride.knight(), DecalShape::Ring, TRAIL);
    let stops = [attempt.course.level().start()].into_iter().chain(attempt.route.iter().copied());
    for (from, &to) in stops.zip(&attempt.route).filter(|_| marks.whole_route) {
        view.line(from, to, 0.11, TRAIL.alpha(0.85));
    }
}

/// A dot on every attacked square, and lines from their attackers to those within reach.
fn mark_danger(view: &mut BoardView, ride: &Ride) {
    let is_plain = |square: Square| square != ride.level().target() && !ride.enemies().contains(square);
    for square in Square::ALL.into_iter().filter(|&square| is_plain(square) && ride.attackers(square).any()) {
        arcade::mark_watched(view, square, 1.0);
    }
    for square in ride.destinations() {
        ride.attackers(square).into_iter().for_each(|from| view.line(from, square, 0.04, THREAT.alpha(0.6)));
    }
}

/// An arrow in the shape of the move: two squares one way, and one across.
fn point_out(view: &mut BoardView, from: Square, to: Square) {
    let along_file = from.rank().abs_diff(to.rank()) == 2;
    let (file, rank) = if along_file { (from.file(), to.rank()) } else { (to.file(), from.rank()) };
    view.line(from, Cell { file, rank }, 0.18, SAFE);
    view.arrow(Cell { file, rank }, to, SAFE);
}

fn mark_move(view: &mut BoardView, preview: &Preview) {
    let color = match preview.status {
        Status::Arrived(_) => Rgba::CLEAR,
        _ if preview.hop.attackers.any() && preview.hop.captured.is_none() => {
            arcade::mark_attacked(view, preview.square, 1.0);
            Rgba::CLEAR
        }
        _ if preview.hop.attackers.any() => theme::GOLD,
        _ => SAFE,
    };
    arcade::mark_reachable(view, preview.square, color);
}

fn mark_inspected(view: &mut BoardView, ride: &Ride, inspected: Square) {
    view.mark(inspected, DecalShape::Outline, Rgba::WHITE);
    for square in Square::ALL.into_iter().filter(|&square| ride.attackers(square).contains(inspected)) {
        arcade::mark_attacked(view, square, 1.0);
    }
    ride.attackers(inspected).into_iter().for_each(|from| view.arrow(from, inspected, THREAT.alpha(0.85)));
}
