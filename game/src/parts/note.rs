//! The card in which the coach speaks.

use assets::coach::{Ink, Mark, Sentence};
use assets::sculpt::Mood;
use chess_core::review::Label;
use chess_core::rules::Square;
use glam::vec2;

use crate::board::{Board, BoardView};
use crate::parts::words;
use crate::scene::{DecalShape, Figure, Rect, Rgba};
use crate::ui::{Text, Ui, theme};

const INSET: f32 = 12.0;
const BADGE: f32 = 28.0;
const SPACING: f32 = 4.0;

/// The sign that follows a move with this label, and its colour.
pub fn label_mark(label: Label) -> Option<(&'static str, Rgba)> {
    match label {
        Label::Good => None,
        Label::Inaccuracy => Some(("?!", Rgba::hex(0x8FB8F5))),
        Label::Mistake => Some(("?", Rgba::hex(0xF5A04A))),
        Label::Blunder => Some(("??", theme::DANGER.mix(Rgba::WHITE, 0.12))),
    }
}

#[derive(Clone, Copy)]
pub enum Badge {
    Icon(Figure),
    Sign(&'static str),
    Waiting,
}

pub struct Note {
    badge: Badge,
    color: Rgba,
    title: String,
    /// Quiet words to the right of the title, such as a move's notation.
    aside: String,
    /// Each may lead with the colour of the arrow on the board that it explains.
    sentences: Vec<(Option<Rgba>, String)>,
    /// A quiet last line, which is left out where there is no room.
    footnote: String,
    /// What its sentences point at on the board.
    marks: Vec<Mark>,
    /// The coach's face is on it.
    is_coachs: bool,
}

impl Note {
    pub fn titled(badge: Badge, color: Rgba, title: impl Into<String>) -> Note {
        let (aside, sentences, footnote, marks) = Default::default();
        Note { badge, color, title: title.into(), aside, sentences, footnote, marks, is_coachs: false }
    }

    pub fn new(icon: Figure, color: Rgba, title: impl Into<String>, body: impl Into<String>) -> Note {
        Note::titled(Badge::Icon(icon), color, title).says(None, body)
    }

    pub fn waiting(title: impl Into<String>, body: impl Into<String>) -> Note {
        Note::titled(Badge::Waiting, theme::QUIET, title).says(None, body)
    }

    /// Adds a sentence, unless it is empty.
    pub fn says(mut self, arrow: Option<Rgba>, text: impl Into<String>) -> Note {
        self.sentences.extend(Some((arrow, text.into())).filter(|(_, text)| !text.is_empty()));
        self
    }

    /// Adds the coach's sentences as one paragraph, with their marks.
    pub fn tells(mut self, sentences: &[Sentence]) -> Note {
        let marks = sentences.iter().flat_map(|sentence| &sentence.marks);
        let arrow = marks
            .clone()
            .find_map(|mark| if let Mark::Move(.., ink) = mark { Some(paint(*ink)) } else { None });
        self.marks.extend(marks);
        self.says(arrow, words::sentences(sentences.iter().map(|sentence| sentence.text.clone())))
    }

    /// Adds things to draw on the board.
    pub fn marking(mut self, marks: impl IntoIterator<Item = Mark>) -> Note {
        self.marks.extend(marks);
        self
    }

    /// Like [`Note::tells`], for a move that was not played. Only its arrow is drawn, since the pieces that it would
    /// have attacked or defended may be gone.
    pub fn recalls(self, sentences: &[Sentence]) -> Note {
        let mut sentences = sentences.to_vec();
        sentences
            .iter_mut()
            .for_each(|sentence| sentence.marks.retain(|mark| matches!(mark, Mark::Move(..))));
        self.tells(&sentences)
    }

    /// With nothing to draw, for a board that has moved on.
    pub fn unmarked(mut self) -> Note {
        self.marks.clear();
        self.sentences.iter_mut().for_each(|sentence| sentence.0 = None);
        self
    }

    /// Draws what it talks about.
    pub fn point_out(&self, view: &mut BoardView) {
        for &mark in &self.marks {
            match mark {
                Mark::Move(from, to, ink) => view.arrow(from, to, paint(ink)),
                Mark::Aim(from, to, ink) => view.thin_arrow(from, to, paint(ink).alpha(0.7)),
                Mark::Ring(square, ink) => view.mark(square, DecalShape::Ring, paint(ink)),
            }
        }
    }

    /// Where an arrow of its own that ends on this square comes from.
    pub fn arrow_into(&self, square: Square) -> Option<Square> {
        self.marks.iter().find_map(|mark| match *mark {
            Mark::Move(from, to, _) | Mark::Aim(from, to, _) => (to == square).then_some(from),
            Mark::Ring(..) => None,
        })
    }

    pub fn by_coach(self) -> Note {
        Note { is_coachs: true, ..self }
    }

    pub fn aside(self, aside: impl Into<String>) -> Note {
        Note { aside: aside.into(), ..self }
    }

    pub fn footnote(self, footnote: impl Into<String>) -> Note {
        Note { footnote: footnote.into(), ..self }
    }

    /// What it says, for a screen reader and the probe.
    pub fn spoken(&self) -> String {
        let title = format!("{}.", self.title.trim_end_matches(['.', '!', '?']));
        self.sentences.iter().fold(title, |said, (_, text)| format!("{said} {text}"))
    }

    /// The height of a card this wide that holds all of it.
    pub fn height(&self, ui: &mut Ui, width: f32) -> f32 {
        ui.measure(width - 2.0 * INSET, |ui, column| self.write(ui, column, (Text::BODY, true))) + 2.0 * INSET
    }

    fn show(&self, ui: &mut Ui, rect: Rect) {
        ui.panel(rect);
        ui.tint(rect, self.color.alpha(0.7));
        let ways = [(Text::BODY, true), (Text::BODY, false), (Text::CAPTION, true), (Text::CAPTION, false)];
        ui.fitted("note", rect.inset_xy(INSET, SPACING), &ways, |ui, column, way| {
            self.write(ui, column, way)
        });
    }

    fn write(&self, ui: &mut Ui, column: &mut Rect, (style, has_footnote): (Text, bool)) {
        ui.row(column, BADGE, |ui, row| self.heading(ui, *row));
        column.cut_top(SPACING);
        for (arrow, text) in &self.sentences {
            let mut row = *column;
            if let Some(color) = arrow {
                small_arrow(ui, Rect { h: style.line_height(), ..row.cut_left(BADGE) }, *color);
            }
            column.cut_top(ui.paragraph(row, text, style));
        }
        if has_footnote && !self.footnote.is_empty() {
            column.cut_top(SPACING);
            ui.flow(column, &self.footnote, Text::CAPTION.quiet());
        }
    }

    fn heading(&self, ui: &mut Ui, mut row: Rect) {
        badge(ui, row.cut_left(BADGE).limited(BADGE, BADGE), self.badge, self.color);
        row.cut_left(10.0);
        if self.is_coachs && row.w > 260.0 {
            let mood = match self.badge {
                Badge::Waiting => Mood::Thinking,
                Badge::Sign("?" | "??") => Mood::Wincing,
                _ if self.color == theme::GOOD => Mood::Glad,
                _ => Mood::Calm,
            };
            ui.face(Rect::around(row.cut_right(40.0).at(0.6, 0.45), 34.0, 34.0), assets::cast::COACH, mood);
        }
        let aside = Text::CAPTION.quiet().verbatim();
        let beside = if self.aside.is_empty() { 0.0 } else { aside.width(&self.aside) + theme::GAP };
        let style = if Text::HEADING.width(&self.title) + beside <= row.w {
            Text::HEADING
        } else {
            Text::BODY.bold()
        };
        if style.width(&self.title) + beside <= row.w {
            ui.trailing(&mut row, &self.aside, aside, 0.0);
        }
        ui.wrapped(row, &self.title, style);
    }
}

fn paint(ink: Ink) -> Rgba {
    match ink {
        Ink::Danger => theme::THREAT_ARROW,
        Ink::Good => theme::BETTER_ARROW,
    }
}

fn small_arrow(ui: &mut Ui, rect: Rect, color: Rgba) {
    let (tip, color) = (rect.at(0.75, 0.5), color.alpha(1.0).mix(Rgba::WHITE, 0.15));
    for tail in [vec2(-18.0, 0.0), vec2(-6.0, -5.5), vec2(-6.0, 5.5)] {
        ui.line(tip + tail, tip, 3.0, color);
    }
}

/// On a disc that fills the height of `rect`.
fn badge(ui: &mut Ui, rect: Rect, badge: Badge, color: Rgba) {
    match badge {
        Badge::Waiting => ui.spinner(rect.centre(), 9.0),
        Badge::Sign(sign) => {
            ui.disc(rect.centre(), rect.h / 2.0, color);
            let style = if rect.h < BADGE { Text::CAPTION } else { Text::BODY };
            ui.text(rect, sign, style.bold().centred().color(theme::INK));
        }
        Badge::Icon(figure) => {
            ui.disc(rect.centre(), rect.h / 2.0, color);
            ui.icon(rect.centre(), rect.h * 0.64, figure, theme::INK);
        }
    }
}

/// Puts a note's badge on a corner of the square that it is about, clear of an arrow that comes from `source`.
pub fn badge_square(
    ui: &mut Ui,
    board: &Board,
    square: Square,
    source: Option<Square>,
    (sign, color): (Badge, Rgba),
) {
    let at = board.point(square, 0.3);
    let goes_left = source.is_some_and(|source| board.point(source, 0.3).x > at.x + board.unit() / 2.0);
    let centre = at + vec2(if goes_left { -0.4 } else { 0.4 }, -0.42) * board.unit();
    let size = (board.unit() * 0.44).clamp(22.0, 30.0);
    ui.disc(centre, size / 2.0 + 1.5, theme::INK.alpha(0.7));
    ui.floating(|ui| badge(ui, Rect::around(centre, size, size), sign, color));
}

/// Says each new note to a screen reader, once.
#[derive(Default)]
pub struct Announcer {
    pub said: String,
}

impl Announcer {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, note: &Note) {
        note.show(ui, rect);
        let words = note.spoken();
        if words != self.said && !matches!(note.badge, Badge::Waiting) {
            ui.announce(words.clone());
            self.said = words;
        }
    }
}
