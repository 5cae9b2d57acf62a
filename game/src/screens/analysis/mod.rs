//! The analysis board.

mod annotate;
mod earlier;
mod editor;
mod lines;
mod menu;
mod move_tree;
mod pen;

use assets::coach::{self, Voice};
use assets::tr;
use chess_core::rules::Move;
use chess_core::tree::Brush;
use model::activities::analysis::{Analysis, Command, Event, Insight, Sought};
use model::{Refusal, World};

use crate::board::{Board, Control};
use crate::context::Context;
use crate::input::Key;
use crate::parts::{
    Announcer, Badge, BoardPage, ChessBoard, Needs, Note, Wardrobe, chrome, coaching, legal_moves, words,
};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Text, Tone, Ui, icon, theme};
use annotate::Annotation;
use earlier::Earlier;
use editor::Editor;
use move_tree::MoveTree;

const NOTE: [f32; 2] = [88.0, 112.0];
const NEEDS: Needs = Needs {
    above: [0.0; 2],
    below: [NOTE[0] + lines::LEAST + move_tree::ROW + 8.0, NOTE[1] + lines::LEAST + move_tree::ROW + 16.0],
};

enum Overlay {
    Menu,
    Annotation(Annotation),
    Earlier(Earlier),
}

#[derive(Default)]
pub struct AnalysisScreen {
    chess: ChessBoard,
    tree: MoveTree,
    editor: Editor,
    announcer: Announcer,
    /// While the player draws.
    pen: Option<Brush>,
    overlay: Option<Overlay>,
}

impl Screen for AnalysisScreen {
    fn name(&self) -> &'static str {
        "analysis"
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.chess.board)
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        let fen =
            world.open.analysis.as_ref().map(|analysis| ("fen", analysis.tree().position().to_string()));
        fen.into_iter().chain([("note", self.announcer.said.clone())]).collect()
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        match event {
            model::Event::Analysis(Event::Stepped(position, mv)) => {
                self.chess.sound(ui, Wardrobe { profile: &cx.profile, rival: None }, position, *mv)
            }
            model::Event::Analysis(Event::Replaced(true)) => ui.toast(Tone::Info, tr!("analysis-shelved")),
            _ => {}
        }
    }

    fn refused(&mut self, ui: &mut Ui, refusal: &Refusal) {
        if let Refusal::Tree(cause) = refusal {
            ui.toast(Tone::Warning, words::tree_error(*cause));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(analysis) = &cx.open.analysis else { return };
        if let Some(draft) = &analysis.draft {
            return self.editor.show(ui, cx, &mut self.chess.board, draft, analysis.board.seat);
        }
        if analysis.insight.is_awaited() {
            ui.busy();
        }
        let (mut page, note) = (BoardPage::of(ui, NEEDS), self.pen.map_or_else(|| note(analysis), pen::note));
        self.header(ui, cx, analysis, page.header);
        self.show_board(ui, cx, analysis, &note, page.board);

        let spare = page.below.h - page.height(NEEDS.below);
        lines::show(ui, cx, &analysis.insight, page.cut(lines::LEAST + (spare - 88.0).clamp(0.0, 36.0)));
        let room = page.below.h - move_tree::ROW - page.gap;
        let height = note.height(ui, page.below.w).max(page.height(NOTE)).min(room);
        self.announcer.show(ui, page.cut(height), &note);
        self.tree.show(ui, cx, analysis, page.below);
        match &mut self.pen {
            Some(brush) => self.pen = pen::tools(ui, page.tools, *brush),
            None => self.tools(ui, cx, analysis, page.tools),
        }
        if let Some(mv) = self.chess.take_move(ui, &cx.profile, analysis.tree().position()) {
            cx.send(Command::Play(mv));
        }
        self.overlay = match self.overlay.take() {
            Some(Overlay::Menu) => menu::show(ui, cx, analysis),
            Some(Overlay::Annotation(annotation)) => {
                annotation.show(ui, cx, analysis).map(Overlay::Annotation)
            }
            Some(Overlay::Earlier(earlier)) => earlier.show(ui, cx).map(Overlay::Earlier),
            None => None,
        };
    }
}

impl AnalysisScreen {
    fn header(&mut self, ui: &mut Ui, cx: &Context, analysis: &Analysis, mut row: Rect) {
        if chrome::tool(ui, &mut row, Button::icon_only("menu", tr!("analysis-menu"), icon::MENU).letter('m'))
        {
            self.overlay = Some(Overlay::Menu);
        }
        chrome::view_switch(ui, cx, &mut row);
        if chrome::tool(ui, &mut row, Button::icon_only("flip", tr!("board-flip"), icon::FLIP).letter('f')) {
            cx.send(Command::Flip);
        }
        let game = &analysis.insight.game;
        let mut names = [words::opening(game), words::opening_family(game)].into_iter().flatten();
        let opening = names.find(|name| Text::CAPTION.width(name) <= row.w - 34.0);
        chrome::title_bar(ui, cx, row, tr!("review-analysis"), opening.unwrap_or_default());
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &Context, analysis: &Analysis, note: &Note, rect: Rect) {
        let (tree, insight) = (analysis.tree(), &analysis.insight);
        let wardrobe = Wardrobe { profile: &cx.profile, rival: None };
        let mut view =
            wardrobe.view(rect, tree.position(), insight.game.moves().last().copied(), analysis.board.seat);
        view.control =
            self.pen.map_or_else(|| legal_moves(tree.position()), |brush| Control::Pen(pen::color(brush)));
        note.point_out(&mut view);
        if let Some(mv) = suggestion(insight).filter(|_| self.pen.is_none()) {
            view.arrow(mv.from(), mv.to(), theme::SUGGESTION_ARROW);
        }
        pen::draw_shapes(&mut view, tree);
        let event = self.chess.show(ui, view, tree.position());
        if let Some(shape) = self.pen.zip(event).and_then(|(brush, event)| pen::shape(brush, event)) {
            cx.send(Command::ToggleShape(shape));
        }
    }

    fn tools(&mut self, ui: &mut Ui, cx: &Context, analysis: &Analysis, row: Rect) {
        let tree = analysis.tree();
        let Some(node) = tree.node(tree.current()) else { return };
        let (shows_threat, is_on) =
            (analysis.insight.threat != Sought::Unasked, !tree.position().legal_moves().is_empty());
        let buttons = [
            Button::tool("threat", tr!("analysis-threat"), icon::WARNING)
                .letter('t')
                .selected(shows_threat)
                .enabled(is_on),
            Button::tool("pen", tr!("analysis-pen"), icon::PEN).letter('d'),
            Button::tool("annotate", tr!("analysis-notes"), icon::COMMENT).letter('n'),
            Button::icon_only("previous", tr!("move-previous"), icon::BACK)
                .key(Key::Left)
                .enabled(node.parent().is_some()),
            Button::icon_only("next", tr!("move-next"), icon::FORWARD)
                .key(Key::Right)
                .enabled(!node.children().is_empty()),
        ];
        match ui.toolbar(row, buttons) {
            [true, ..] => cx.send(Command::ToggleThreat),
            [_, true, ..] => self.pen = Some(Brush::Green),
            [_, _, true, ..] => self.overlay = Some(Overlay::Annotation(Annotation::of(node.notes()))),
            [.., true, _] => cx.send(Command::Back),
            [.., true] => cx.send(Command::Forward),
            _ => {}
        }
    }
}

/// The best move, unless the coach has a fault or a threat to point out.
fn suggestion(insight: &Insight) -> Option<Move> {
    let is_faultless = match insight.judgement {
        Sought::Found(judged) => !judged.is_wrong(),
        judgement => judgement == Sought::Unasked,
    };
    insight
        .lines
        .first()?
        .moves
        .first()
        .copied()
        .filter(|_| is_faultless && insight.threat == Sought::Unasked)
}

fn note(analysis: &Analysis) -> Note {
    let (game, turn) = (&analysis.insight.game, analysis.tree().position().turn());
    let last =
        game.moves().last().map(|&mv| words::numbered(game.position_after(game.moves().len() - 1), mv));
    let suggest = |note| coaching::suggest(note, game.position(), suggestion(&analysis.insight));
    let threat = tr!("analysis-threat-title");
    match (analysis.insight.threat, analysis.insight.judgement) {
        (Sought::Coming, _) => Note::waiting(threat, tr!("review-looking")),
        (Sought::Found(found), _) => Note::titled(Badge::Icon(icon::WARNING), theme::DANGER, threat)
            .tells(&coach::threat(found, turn, Voice::Neutral)),
        (_, Sought::Found(judged)) => {
            let (note, comment) = coaching::verdict(&judged, Voice::Neutral);
            let note = if judged.is_wrong() { note.recalls(&comment.better) } else { suggest(note) };
            note.aside(last.unwrap_or_default())
        }
        (_, Sought::Coming) => Note::waiting(tr!("analysis-judging"), tr!("review-looking")),
        (_, Sought::Unasked) => suggest(Note::new(
            icon::SEARCH,
            theme::GEM,
            tr!("review-to-move", side = turn),
            tr!("review-play-any"),
        )),
    }
}
