//! A match, against a bot or between two players.

mod counsel;
mod news;
mod onward;
mod opponent;
mod panels;
mod prompts;
mod result;
mod speech;

use assets::{cast, sets, tr};
use chess_core::advice;
use chess_core::rules::{Color, Square};
use model::activities::play::{Command, Hint, Match};
use model::profile::Profile;
use model::{Event, World};

use crate::board::{Board, BoardEvent, BoardView, Control};
use crate::context::Context;
use crate::parts::{
    Announcer, BoardPage, ChessBoard, MoveList, Needs, Shown, Wardrobe, chrome, coaching, legal_moves,
    scenery, words,
};
use crate::scene::{DecalShape, Rect, Rgba};
use crate::screen::Screen;
use crate::ui::{Button, Text, Tone, Ui, icon, theme};
use prompts::Prompt;
use result::Ending;

const PREMOVE: Rgba = Rgba::hex(0x5B7CF0).alpha(0.6);
/// One row of moves, and the gap above it.
const MOVES: f32 = 52.0;
const SEAT: [f32; 2] = [48.0, 60.0];
/// The far side's strip over the board, and the near side's and a row of moves under it.
const NEEDS: Needs = Needs { above: SEAT, below: [SEAT[0] + 48.0, SEAT[1] + 52.0] };

pub struct MatchScreen {
    chess: ChessBoard,
    list: MoveList,
    seat: Color,
    /// The earlier position that the player is looking at.
    viewing: Option<usize>,
    prompt: Option<Prompt>,
    ending: Option<Ending>,
    announcer: Announcer,
    /// Something that the coach says has yet to be put before the player.
    is_note_new: bool,
}

impl MatchScreen {
    pub fn new(game: &Match) -> MatchScreen {
        let (chess, list, announcer) = Default::default();
        MatchScreen {
            chess,
            list,
            seat: game.player(),
            viewing: None,
            prompt: None,
            ending: None,
            announcer,
            is_note_new: false,
        }
    }

    fn board_view(&self, profile: &Profile, game: &Match, rect: Rect) -> BoardView {
        let ply = self.viewing.unwrap_or(game.ply());
        let (position, last) = (game.game().position_after(ply), game.game().moves()[..ply].last().copied());
        let mut view = wardrobe(profile, game).view(rect, position, last, self.seat);
        let Some(mover) = game.mover().filter(|_| self.viewing.is_none()) else { return view };
        if game.is_human(mover) {
            view.control = legal_moves(position);
            for square in
                advice::hanging_pieces(position, mover).into_iter().filter(|_| profile.settings.guard)
            {
                view.mark(square, DecalShape::Ring, theme::DANGER);
            }
        } else if let Some(judged) = &game.counsel.blunder {
            counsel::blunder(game, judged).0.point_out(&mut view);
        } else if profile.settings.premove {
            let targets = |from: Square| {
                advice::premove_targets(position, from).into_iter().map(move |to| (from.into(), to.into()))
            };
            view.control = Control::Side {
                side: !mover,
                moves: position.by_color(!mover).into_iter().flat_map(targets).collect(),
                ahead: true,
            };
        }
        for square in game.premove.into_iter().flat_map(|(from, to)| [from, to]) {
            view.mark(square, DecalShape::Fill, PREMOVE);
        }
        if let Some(note) = counsel::note(game) {
            note.point_out(&mut view);
        }
        if let Some(Prompt::Guard(mv, danger)) = self.prompt {
            view.arrow(mv.from(), mv.to(), theme::SUGGESTION_ARROW);
            view.arrow(danger.reply().from(), danger.reply().to(), theme::THREAT_ARROW);
        }
        view
    }

    fn header(&mut self, ui: &mut Ui, cx: &Context, game: &Match, mut row: Rect) {
        chrome::view_switch(ui, cx, &mut row);
        chrome::flip_switch(ui, &mut row, &mut self.seat);
        if let Some(week) = game.week() {
            return chrome::title_bar(ui, cx, row, tr!("weekly-title"), week.challenge().title.text());
        }
        let title = match game.bot() {
            Some(_) if game.is_coached() => tr!("match-coached"),
            Some(_) if game.is_rated() && (game.mover().is_some() || game.ply() > 3) => tr!("match-rated"),
            Some(_) => tr!("match-title"),
            None => tr!("match-two-players"),
        };
        // A greeting covers the opponent's name.
        let against = || game.bot().map(|bot| tr!("match-against", bot = cast::name(bot)));
        let opening = words::opening(game.game()).or_else(against).unwrap_or_default();
        let fits = Text::CAPTION.width(&opening) <= row.w - 34.0;
        chrome::title_bar(
            ui,
            cx,
            row,
            title,
            if fits { opening } else { words::opening_family(game.game()).unwrap_or_default() },
        );
    }

    /// Cuts the coach's note off the top of what is below the board. With no room there, it is a passing message.
    fn show_note(&mut self, ui: &mut Ui, game: &Match, page: &mut BoardPage) {
        let Some(note) = counsel::note(game).filter(|_| self.viewing.is_none()) else { return };
        let is_new = std::mem::take(&mut self.is_note_new);
        let wanted = note.height(ui, page.below.w);
        match page.below.h - wanted {
            MOVES.. => self.announcer.show(ui, page.cut(wanted), &note),
            -24.0.. => self.announcer.show(ui, page.cut(page.below.h), &note),
            _ if is_new => ui.toast(Tone::Info, note.spoken()),
            _ => {}
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &Context, game: &Match, row: Rect) {
        if game.mover().is_none() {
            return;
        }
        let hints = if let Hint::Shown(_, steps) = game.hint { steps } else { 0 };
        let tools = [
            Button::tool("hint", coaching::hint_label(hints), icon::BULB)
                .letter('h')
                .enabled(game.may_ask_for_hint()),
            Button::tool("takeback", tr!("match-undo"), icon::UNDO)
                .repeats()
                .letter('u')
                .enabled(game.takeback_target().is_some()),
            Button::tool("draw", tr!("match-offer-draw"), icon::DRAW).enabled(game.may_offer_draw()),
            Button::tool("resign", tr!("match-resign"), icon::FLAG),
        ];
        match ui.toolbar(row, tools) {
            [true, ..] => {
                self.viewing = None;
                cx.send(Command::AskForHint);
            }
            [_, true, ..] => cx.send(Command::TakeBack),
            [.., true, _] => cx.send(Command::OfferDraw),
            [.., true] => self.prompt = Some(Prompt::Resign),
            _ => {}
        }
    }
}

fn wardrobe<'a>(profile: &'a Profile, game: &Match) -> Wardrobe<'a> {
    Wardrobe { profile, rival: game.bot().map(|bot| (!game.player(), sets::named(bot.set))) }
}

impl Screen for MatchScreen {
    fn name(&self) -> &'static str {
        "match"
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.chess.board)
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        let Some(game) = &world.open.chess else { return Vec::new() };
        let won = |side| {
            panels::captured(game.game(), game.ply(), side)
                .iter()
                .map(|role| role.letter())
                .collect::<String>()
        };
        let mut facts = vec![
            ("fen", game.game().position().to_string()),
            ("result", game.result().to_owned()),
            ("captures", Color::ALL.map(won).join(" ")),
        ];
        facts.extend(
            game.clock()
                .map(|time| ("clock", Color::ALL.map(|side| panels::clock_face(time.left(side))).join(" "))),
        );
        if let Hint::Shown(hint, _) = game.hint {
            facts.push(("hint", hint.mv.to_string()));
        }
        facts
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &Event) {
        if let (Event::Match(event), Some(game)) = (event, &cx.open.chess) {
            self.follow(ui, &cx.profile, game, event);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(game) = &cx.open.chess else { return };
        let is_bots_turn =
            game.mover().is_some_and(|mover| !game.is_human(mover)) && game.counsel.blunder.is_none();
        if game.hint == Hint::Asked || is_bots_turn || game.counsel.is_looking() {
            ui.busy();
        } else if game.is_clock_running() && !cx.is_hidden {
            ui.keep_ticking();
        }

        let spare = ui.area().h - if ui.is_portrait() { ui.area().w + 330.0 } else { 560.0 };
        let is_staged = game.bot().is_some() && self.seat == game.player() && spare > 104.0;
        // At the end, the stage gives way to the final position.
        let spare = ui.glide(
            "stage",
            if self.ending.is_some() && ui.is_portrait() { spare.min(104.0) } else { spare },
            0.3,
        );
        let mut page = BoardPage::of(
            ui,
            if is_staged { Needs { above: [spare.min(150.0); 2], ..NEEDS } } else { NEEDS },
        );
        let horizon = page.above.at(0.5, 1.0) - glam::Vec2::Y * if is_staged { 20.0 } else { 0.0 };
        scenery::room(ui, scenery::meeting_place(&cx.profile, game.bot()), horizon);
        let aside = Rect { h: page.tools.bottom() - page.below.y, ..page.below };
        let mut view = self.board_view(&cx.profile, game, page.board);
        if let Some(ending) = self.ending.as_ref().filter(|_| self.viewing.is_none()) {
            ending.topple(ui, game, &mut view);
        }
        match self.chess.show(ui, view, game.game().position()) {
            Some(BoardEvent::Move { from, to }) => cx.send(Command::Premove(from.square().zip(to.square()))),
            Some(_) if game.premove.is_some() => cx.send(Command::Premove(None)),
            _ => {}
        }
        self.header(ui, cx, game, page.header);
        let height = page.height(SEAT);
        let near = if ui.is_portrait() {
            page.cut(height)
        } else {
            (page.below.cut_bottom(height), page.below.cut_bottom(page.gap)).0
        };
        for (rect, side) in [(page.above, !self.seat), (near, self.seat)] {
            panels::seat(ui, &cx.profile, game, self.viewing, rect, side);
        }
        let shown = Shown { game: game.game(), ply: self.viewing.unwrap_or(game.ply()), marks: &[] };
        self.show_note(ui, game, &mut page);
        let has_room = page.below.h > 0.0 && !(ui.is_portrait() && game.counsel.blunder.is_some());
        if has_room && game.ply() == 0 {
            panels::greeting(ui, &cx.profile, page.below, game);
        } else if let Some(ply) = has_room.then(|| self.list.show(ui, page.below, shown)).flatten() {
            self.viewing = (ply < game.ply()).then_some(ply);
        }
        self.toolbar(ui, cx, game, page.tools);

        if let Some(mv) = self.chess.take_move(ui, &cx.profile, game.game().position()) {
            cx.send(Command::Play(mv));
        }
        if let Some(judged) = game.counsel.blunder.filter(|_| self.prompt.is_none()) {
            self.viewing = None;
            prompts::offer_takeback(ui, cx, game, &judged, aside, page.tools);
        }
        self.prompt.take_if(|prompt| prompt.ask(ui, cx, game, aside, page.tools));
        if let Some(ending) = &mut self.ending {
            ending.show(ui, cx, game, page.tools);
        }
    }
}
