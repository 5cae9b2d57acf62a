//! The review of a game, and free analysis from any position in it.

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
    Badge, BoardPage, ChessBoard, MoveList, Needs, Shown, Voice, Wardrobe, badge_square, chrome, label_mark,
    legal_moves, words,
};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Text, Tone, Ui, icon};
use finish::Finish;

const NOTE: [f32; 2] = [96.0, 136.0];
const STRIP: f32 = 44.0;
/// The note, a small graph and a row of moves.
const NEEDS: Needs = Needs { above: [0.0; 2], below: [NOTE[0] + STRIP + 56.0, NOTE[1] + STRIP + 60.0] };
/// A graph with its heading and scale.
const GRAPH: f32 = 112.0;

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
    voice: Voice,
    overlay: Option<Overlay>,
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
            ("note", self.voice.said.clone()),
        ]
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        let (model::Event::Review(event), Some(review)) = (event, &cx.open.review) else { return };
        match event {
            Event::Stepped(position, mv) => {
                self.chess.sound(ui, Wardrobe { profile: &cx.profile, rival: None }, position, *mv)
            }
            Event::Finished(payout) => {
                self.overlay =
                    review.subject.as_ref().map(|subject| Overlay::Finish(Finish::new(cx, subject, payout)))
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
        self.show_board(ui, cx, review, page.board);
        if let Some(ply) = self.sidebar(ui, review, &mut page) {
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
        self.overlay.take_if(|overlay| match (overlay, &review.subject) {
            (Overlay::Finish(finish), _) => finish.show(ui, cx),
            (Overlay::Menu, _) => menu::show(ui, cx, review),
            (Overlay::Side, Some(subject)) => actions::choose_side(ui, cx, subject, &mut self.seat),
            (Overlay::Deleting, Some(subject)) => actions::confirm_deleting(ui, cx, subject),
            (Overlay::Side | Overlay::Deleting, None) => true,
        });
    }
}

impl ReviewScreen {
    pub fn new(review: &Review) -> ReviewScreen {
        let seat = review
            .subject
            .as_ref()
            .map_or(review.position().turn(), |subject| subject.player().unwrap_or(Color::White));
        let (chess, moves, voice) = Default::default();
        ReviewScreen { seat, chess, moves, voice, overlay: None }
    }

    fn header(&mut self, ui: &mut Ui, cx: &Context, review: &Review, mut row: Rect) {
        let titles = row.cut_left(row.w - 132.0);
        match review
            .game_in_view()
            .map(|subject| (subject, subject.moments.iter().position(|&moment| moment == review.ply)))
        {
            Some((Subject { moments, .. }, Some(index))) => {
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
            Some((Subject { record, .. }, None)) => chrome::named_bar(
                ui,
                cx,
                titles,
                tr!("review-title"),
                words::versus(Color::ALL.map(|side| record.name(side))),
            ),
            None => chrome::title_bar(ui, cx, titles, tr!("review-analysis"), tr!("review-analysis-how")),
        }
        if chrome::tool(ui, &mut row, Button::icon_only("share", tr!("export"), icon::EXPORT).letter('e')) {
            self.overlay = Some(Overlay::Menu);
        }
        chrome::view_switch(ui, cx, &mut row);
        chrome::flip_switch(ui, &mut row, &mut self.seat);
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &Context, review: &Review, rect: Rect) {
        let (study, position, wardrobe) =
            (review.study(), review.position(), Wardrobe { profile: &cx.profile, rival: None });
        let mut view = wardrobe.view(rect, position, study.last_move(review.shown_ply()), self.seat);
        view.control = legal_moves(position);
        let arrows = commentary::arrows(review);
        arrows.iter().for_each(|&(mv, color)| view.arrow(mv.from(), mv.to(), color));
        let marked = study
            .last_move(review.ply)
            .zip(review.judgement().and_then(|judgement| label_mark(judgement.label)));
        if let Some((mv, (_, color))) = marked.filter(|_| review.is_veiled) {
            view.arrow(mv.from(), mv.to(), color.alpha(0.55));
        }
        self.chess.show(ui, view, position);
        if let Some((mv, (sign, color))) = marked {
            let source =
                arrows.iter().find(|(arrow, _)| arrow.to() == mv.to()).map(|(arrow, _)| arrow.from());
            badge_square(ui, &self.chess.board, mv.to(), source, (Badge::Sign(sign), color));
        }
    }

    /// The note, the graph, the two sides' figures and the moves, as far as there is room. Returns a ply to go to.
    fn sidebar(&mut self, ui: &mut Ui, review: &Review, page: &mut BoardPage) -> Option<usize> {
        let (note, note_height, game) = (commentary::note(review), page.height(NOTE), review.game_in_view());
        let figures = if game.is_some() { GRAPH + scoreboard::HEIGHT + page.gap } else { graph::BALANCE };
        let list = page.below.h - note_height - figures - 2.0 * page.gap;
        let moves = page.below.cut_bottom(if list < 2.0 * STRIP { STRIP } else { list });
        page.below.cut_bottom(page.gap);
        let mut scrubbed = None;
        if let Some(subject) = game {
            // Past the overview a note keeps one height, so that stepping through the moves shifts nothing.
            let fitted = if review.ply == 0 { note.height(ui, page.below.w) } else { f32::MAX };
            self.voice.show(ui, page.cut(note_height.min(fitted)), &note);
            if page.below.h >= scoreboard::HEIGHT + page.gap + graph::LEAST_HEADED {
                scoreboard::show(ui, page.cut(scoreboard::HEIGHT), subject);
            }
            scrubbed = graph::show(ui, page.below, subject, review.ply, self.seat);
        } else {
            graph::balance(
                ui,
                page.below.cut_bottom(graph::BALANCE),
                review.study().assessment(review.ply).map(|known| known.eval()),
            );
            page.below.cut_bottom(page.gap);
            self.voice.show(ui, page.below, &note);
        }
        let marks: Vec<_> = game
            .iter()
            .flat_map(|subject| subject.report.judgements())
            .map(|judgement| label_mark(judgement.label))
            .collect();
        self.moves
            .show(ui, moves, Shown { game: review.study().game(), ply: review.ply, marks: &marks })
            .or(scrubbed)
    }
}
