//! The review of a game, and trying other moves from any position in it.

mod actions;
mod commentary;
mod finish;
mod graph;
mod menu;
mod scoreboard;

use assets::tr;
use chess_core::rules::Color;
use model::activities::review::{Command, Event, Review, Subject};
use model::{Start, World};

use crate::board::Board;
use crate::context::Context;
use crate::parts::{
    Announcer, Badge, BoardPage, ChessBoard, MoveList, Needs, Note, Shown, Wardrobe, badge_square, balance,
    chrome, coaching, legal_moves, words,
};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Moment, Text, Tone, Ui, icon, theme};
use finish::Finish;

const NOTE: [f32; 2] = [96.0, 136.0];
const STRIP: f32 = 44.0;
/// The note, a small graph and a row of moves.
const NEEDS: Needs = Needs { above: [0.0; 2], below: [NOTE[0] + STRIP + 56.0, NOTE[1] + STRIP + 60.0] };
/// A graph with its heading and scale.
const GRAPH: f32 = 112.0;

const STEP_SECONDS: f32 = 1.2;

enum Overlay {
    Menu,
    Side,
    Deleting,
    Finish(Finish),
}

pub struct ReviewScreen {
    seat: Color,
    chess: ChessBoard,
    moves: MoveList,
    announcer: Announcer,
    overlay: Option<Overlay>,
    /// While a line plays itself out: the ply that it has reached, and when.
    playing: Option<(usize, Moment)>,
}

impl Screen for ReviewScreen {
    fn name(&self) -> &'static str {
        "review"
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.chess.board)
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        let Some(review) = &world.open.review else { return Vec::new() };
        vec![
            ("fen", review.position().to_string()),
            ("ply", review.ply.to_string()),
            ("note", self.announcer.said.clone()),
        ]
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        let (model::Event::Review(event), Some(review)) = (event, &cx.open.review) else { return };
        match event {
            Event::Stepped(position, mv) => {
                self.chess.sound(ui, Wardrobe { profile: &cx.profile, rival: None }, position, *mv)
            }
            Event::LineLaidOut => self.playing = Some((review.ply, ui.now().after(-STEP_SECONDS))),
            Event::Finished(payout) => {
                self.overlay = Some(Overlay::Finish(Finish::new(cx, &review.subject, payout)))
            }
            Event::Deleted => {
                ui.toast(Tone::Info, tr!("review-deleted"));
                cx.back();
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(review) = &cx.open.review else { return };
        if review.is_working() {
            ui.busy();
        }
        let mut page = BoardPage::of(ui, NEEDS);
        self.header(ui, cx, review, page.header);
        self.play_on(ui, cx, review);
        let note = commentary::note(&cx.profile, review);
        self.show_board(ui, cx, review, &note, page.board);
        if let Some(ply) = self.sidebar(ui, review, &note, &mut page) {
            cx.send(Command::GoTo(ply));
        }
        if let Some(overlay) = actions::show(ui, cx, review, page.tools) {
            self.overlay = Some(overlay);
        }
        match self.chess.take_move(ui, &cx.profile, review.position()) {
            Some(mv) if review.is_veiled => cx.start(Start::Retry(Some(mv))),
            Some(mv) => cx.send(Command::Try(mv)),
            None => {}
        }
        self.overlay.take_if(|overlay| match overlay {
            Overlay::Finish(finish) => finish.show(ui, cx),
            Overlay::Menu => menu::show(ui, cx, review),
            Overlay::Side => actions::choose_side(ui, cx, &review.subject, &mut self.seat),
            Overlay::Deleting => actions::confirm_deleting(ui, cx, &review.subject),
        });
    }
}

impl ReviewScreen {
    pub fn new(review: &Review) -> ReviewScreen {
        let seat = review.subject.player().unwrap_or(Color::White);
        let (chess, moves, announcer) = Default::default();
        ReviewScreen { seat, chess, moves, announcer, overlay: None, playing: None }
    }

    /// Steps through a line that has been laid out, until it ends or the player takes over.
    fn play_on(&mut self, ui: &mut Ui, cx: &Context, review: &Review) {
        let goes_on = |&(ply, _): &(usize, Moment)| ply == review.ply && ply < review.study().plies();
        self.playing = self.playing.filter(|playing| goes_on(playing) && review.game_in_view().is_none());
        if let Some((ply, _)) = self.playing.filter(|&(_, since)| ui.wait(since, STEP_SECONDS) >= 1.0) {
            cx.send(Command::GoTo(ply + 1));
            self.playing = Some((ply + 1, ui.now()));
        }
    }

    fn header(&mut self, ui: &mut Ui, cx: &Context, review: &Review, mut row: Rect) {
        let titles = row.cut_left(row.w - 132.0);
        match review.game_in_view().map(|subject| (subject, subject.moment_at(review.ply))) {
            Some((Subject { moments, study, .. }, Some(index))) if study.is_complete() => {
                let place = tr!("review-moment", number = index + 1, count = moments.len());
                let fits = Text::CAPTION.width(&place) <= titles.w - 34.0;
                chrome::title_bar(
                    ui,
                    cx,
                    titles,
                    tr!("review-title"),
                    if fits { place } else { words::part_of(index + 1, moments.len()) },
                );
            }
            Some((Subject { record, .. }, _)) => chrome::named_bar(
                ui,
                cx,
                titles,
                tr!("review-title"),
                words::versus(Color::ALL.map(|side| record.name(side))),
            ),
            None => chrome::title_bar(ui, cx, titles, tr!("review-trying"), tr!("review-analysis-how")),
        }
        if chrome::tool(ui, &mut row, Button::icon_only("share", tr!("export"), icon::EXPORT).letter('e')) {
            self.overlay = Some(Overlay::Menu);
        }
        chrome::view_switch(ui, cx, &mut row);
        chrome::flip_switch(ui, &mut row, &mut self.seat);
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &Context, review: &Review, note: &Note, rect: Rect) {
        let (study, position, subject) = (review.study(), review.position(), &review.subject);
        let rival = subject
            .player()
            .zip(subject.record.bot())
            .map(|(side, bot)| (!side, assets::sets::named(bot.set)));
        let wardrobe = Wardrobe { profile: &cx.profile, rival };
        let mut view = wardrobe.view(rect, position, study.last_move(review.shown_ply()), self.seat);
        view.control = legal_moves(position);
        note.point_out(&mut view);
        if let Some(mv) = commentary::suggestion(review) {
            view.arrow(mv.from(), mv.to(), theme::SUGGESTION_ARROW);
        }
        let sign = review.judgement().and_then(|judged| coaching::sign(&judged));
        let marked = study.last_move(review.ply).zip(sign.or(review.error().map(|_| ("?", theme::GOLD))));
        if let Some((mv, (_, color))) = marked.filter(|_| review.is_veiled) {
            view.arrow(mv.from(), mv.to(), color.alpha(0.55));
        }
        self.chess.show(ui, view, position);
        if let Some((mv, (sign, color))) = marked {
            badge_square(
                ui,
                &self.chess.board,
                mv.to(),
                note.arrow_into(mv.to()),
                (Badge::Sign(sign), color),
            );
        }
    }

    /// The note, the graph, the two sides' figures and the moves, as far as there is room. Returns a ply to go to.
    fn sidebar(&mut self, ui: &mut Ui, review: &Review, note: &Note, page: &mut BoardPage) -> Option<usize> {
        let game = review.game_in_view();
        // Past the overview a note keeps one height if it can, so that stepping through the moves shifts little.
        let note_height =
            note.height(ui, page.below.w).max(if review.ply == 0 { 0.0 } else { page.height(NOTE) });
        let figures = if game.is_some() { GRAPH + scoreboard::HEIGHT + page.gap } else { balance::HEIGHT };
        let list = page.below.h - note_height - figures - 2.0 * page.gap;
        let moves = page.below.cut_bottom(if list < 2.0 * STRIP { STRIP } else { list });
        page.below.cut_bottom(page.gap);
        let mut scrubbed = None;
        if let Some(subject) = game {
            let has_graph = page.below.h - note_height - page.gap >= graph::LEAST;
            self.announcer.show(ui, page.cut(if has_graph { note_height } else { page.below.h }), note);
            if page.below.h >= scoreboard::HEIGHT + page.gap + graph::LEAST_HEADED {
                scoreboard::show(ui, page.cut(scoreboard::HEIGHT), subject);
            }
            scrubbed =
                has_graph.then(|| graph::show(ui, page.below, subject, review.ply, self.seat)).flatten();
        } else {
            let eval = review.study().assessment(review.ply).map(|known| known.eval());
            balance::show(
                ui,
                page.below.cut_bottom(balance::HEIGHT).inset_xy(4.0, 0.0),
                eval,
                &[tr!("review-balance")],
            );
            page.below.cut_bottom(page.gap);
            self.announcer.show(ui, page.below, note);
        }
        let marks: Vec<_> =
            game.iter().flat_map(|subject| subject.report.judgements()).map(coaching::sign).collect();
        self.moves
            .show(ui, moves, Shown { game: review.study().game(), ply: review.ply, marks: &marks })
            .or(scrubbed)
    }
}
