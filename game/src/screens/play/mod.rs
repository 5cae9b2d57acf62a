//! A match, against a bot or between two players.

mod clock;
mod flow;
mod layout;
mod onward;
mod panels;
mod prompts;
mod result;
mod session;
mod terms;
mod thinking;

use chess_core::rules::{Color, Move, Square};
use chess_core::{advice, openings};

use super::chessboard::{self, ChessBoard, Wardrobe};
use super::move_list::{self, MoveList};
use super::{chrome, outfit};
use crate::app::{Context, Screen};
use crate::board::{Board, BoardEvent, BoardView, Control};
use crate::profile::Profile;
use crate::scene::{DecalShape, Rect, Rgba};
use crate::ui::{Button, Moment, Ui, icon, theme};
pub use clock::{CONTROLS, Clock};
use layout::Layout;
use prompts::Prompt;
use result::Verdict;
pub use session::Session;
pub use terms::{Start, Terms};
use thinking::Thinking;
pub use thinking::WORKERS;

const PREMOVE: Rgba = Rgba::hex(0x5B7CF0).alpha(0.6);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    None,
    /// The coach is still looking.
    Asked,
    Shown,
}

pub struct Match {
    session: Session,
    chess: ChessBoard,
    list: MoveList,
    thinking: Thinking,
    seat: Color,
    /// The earlier position that the player is looking at.
    viewing: Option<usize>,
    premove: Option<(Square, Square)>,
    hint: Hint,
    prompt: Option<Prompt>,
    /// The guard has spoken this turn.
    warned: bool,
    /// The ply at which a draw was last offered.
    offered: Option<usize>,
    last_tick: Option<Moment>,
    turn_began: i64,
    verdict: Option<Verdict>,
}

impl Match {
    pub fn new(cx: &Context, session: Session) -> Match {
        Match {
            seat: session.player(),
            session,
            chess: ChessBoard::default(),
            list: MoveList::default(),
            thinking: Thinking::default(),
            viewing: None,
            premove: None,
            hint: Hint::None,
            prompt: None,
            warned: false,
            offered: None,
            last_tick: None,
            turn_began: cx.unix_seconds(),
            verdict: None,
        }
    }

    /// Starts a match in place of any other.
    pub fn start(cx: &mut Context, terms: &Terms) {
        let session = Session::begin(cx, terms);
        let screen = Match::new(cx, session);
        cx.jump(screen);
    }

    /// Takes up the match in progress, or starts one against the next bot.
    pub fn open(cx: &mut Context) {
        match Session::resume(cx) {
            Some(session) => cx.jump(Match::new(cx, session)),
            None => Match::start(cx, &Terms::next(&cx.profile)),
        }
    }

    fn hinted(&self) -> Option<Move> {
        self.session
            .assessment(self.session.ply())
            .filter(|_| self.hint != Hint::None)?
            .best_move(self.session.game().position())
    }

    fn board_view(&self, profile: &Profile, rect: Rect) -> BoardView {
        let (game, ply) = (self.session.game(), self.viewing.unwrap_or(self.session.ply()));
        let (position, last) = (game.position_after(ply), game.moves()[..ply].last().copied());
        let mut view = wardrobe(profile, &self.session).view(rect, position, last, self.seat);
        let Some(mover) = self.session.mover().filter(|_| self.viewing.is_none()) else { return view };

        if self.session.is_human(mover) {
            view.control = chessboard::legal_moves(position);
            for square in
                advice::hanging_pieces(position, mover).into_iter().filter(|_| profile.settings.guard)
            {
                view.mark(square, DecalShape::Ring, theme::DANGER);
            }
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
        for square in self.premove.into_iter().flat_map(|(from, to)| [from, to]) {
            view.mark(square, DecalShape::Fill, PREMOVE);
        }
        if let Some(hint) = self.hinted() {
            view.arrow(hint.from(), hint.to(), theme::BETTER_ARROW);
        }
        if let Some(Prompt::Guard(mv, danger)) = self.prompt {
            view.arrow(mv.from(), mv.to(), theme::SUGGESTION_ARROW);
            view.arrow(danger.reply().from(), danger.reply().to(), theme::THREAT_ARROW);
        }
        view
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        chrome::view_switch(ui, cx, &mut row);
        if chrome::tool(ui, &mut row, Button::icon_only("flip", "Flip the board", icon::FLIP).letter('f')) {
            self.seat = !self.seat;
        }
        let title = if self.session.bot().is_some() { "Match" } else { "Two players" };
        if chrome::subtitled_bar(ui, row, title, openings::name(self.session.game()).unwrap_or_default()) {
            if self.verdict.as_ref().is_none_or(|verdict| !verdict.is_settled()) {
                self.session.save(cx);
            }
            cx.home();
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context, row: Rect) {
        let Some(mover) = self.session.mover() else { return };
        let may_move = self.session.is_human(mover);
        let tools = [
            Button::tool("hint", "Hint", icon::BULB).letter('h').enabled(may_move && self.hint == Hint::None),
            Button::tool("takeback", "Undo", icon::UNDO)
                .repeats()
                .letter('u')
                .enabled(self.session.takeback_target().is_some()),
            Button::tool("draw", "Draw", icon::DRAW).enabled(self.offered != Some(self.session.ply())),
            Button::tool("resign", "Resign", icon::FLAG),
        ];
        let pressed: Vec<bool> = row
            .columns(tools.len(), theme::GAP)
            .zip(tools)
            .map(|(slot, tool)| ui.button(slot, tool))
            .collect();
        match pressed.iter().position(|&pressed| pressed) {
            Some(0) => self.ask_for_hint(cx),
            Some(1) => self.take_back(ui, cx),
            Some(2) => self.offer_draw(ui, cx),
            Some(_) => self.prompt = Some(Prompt::Resign),
            None => {}
        }
    }
}

fn wardrobe<'a>(profile: &'a Profile, session: &Session) -> Wardrobe<'a> {
    Wardrobe { profile, rival: session.bot().map(|bot| (!session.player(), outfit::set_named(bot.set))) }
}

impl Screen for Match {
    fn name(&self) -> &'static str {
        "match"
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.chess.board)
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        let game = self.session.game();
        let mut facts = vec![
            ("fen", game.position().to_string()),
            ("result", self.session.result().to_owned()),
            (
                "captures",
                Color::ALL
                    .map(|side| {
                        panels::captured(game, self.session.ply(), side)
                            .iter()
                            .map(|role| role.letter())
                            .collect::<String>()
                    })
                    .join(" "),
            ),
        ];
        facts.extend(
            self.session
                .clock()
                .map(|time| ("clock", Color::ALL.map(|side| clock::face(time.left(side))).join(" "))),
        );
        facts.extend(self.hinted().map(|hint| ("hint", hint.to_string())));
        facts
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.advance(ui, cx);
        let layout = Layout::of(ui);
        let view = self.board_view(&cx.profile, layout.board);
        match self.chess.show(ui, view, self.session.game().position()) {
            Some(BoardEvent::Move { from, to }) => self.premove = from.square().zip(to.square()),
            Some(_) => self.premove = None,
            None => {}
        }

        self.header(ui, cx, layout.header);
        for (rect, side) in [(layout.far, !self.seat), (layout.near, self.seat)] {
            self.seat_strip(ui, &cx.profile, rect, side);
        }
        let ply = self.viewing.unwrap_or(self.session.ply());
        if self.session.ply() == 0 {
            panels::greeting(ui, layout.moves, self.session.bot());
        } else if let Some(ply) =
            self.list.show(ui, layout.moves, move_list::Shown { game: self.session.game(), ply, marks: &[] })
        {
            self.viewing = (ply < self.session.ply()).then_some(ply);
        }
        self.toolbar(ui, cx, layout.tools);

        if let Some(mv) = self.chess.take_move(ui, &cx.profile, self.session.game().position()) {
            self.try_move(ui, cx, mv);
        }
        self.show_prompt(ui, cx, &layout);
        if let Some(verdict) = &mut self.verdict {
            verdict.show(ui, cx, &self.session, layout.tools);
        }
    }
}
