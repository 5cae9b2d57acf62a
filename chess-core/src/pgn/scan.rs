//! Finds where one game begins and ends, and hands what lies between to a draft.

use super::draft::Draft;
use super::error::{Fault, MAX_NESTING, Problem};
use super::lexer::{Cursor, Gap, Lexer, Token};
use super::word::Word;
use super::{GameResult, PgnGame, prose, tag};
use crate::notation::MoveError;

/// Reads the next game, if there is one, and says where to go on from.
pub(super) fn next_game(text: &str, cursor: Cursor) -> (Option<Result<PgnGame, Fault>>, Cursor) {
    let mut scan = Scan::new(Lexer::new(text, cursor));
    let ending = scan.run();
    let cursor = scan.lexer.cursor;
    (scan.is_game().then(|| scan.finish(ending)), cursor)
}

struct Scan<'a> {
    lexer: Lexer<'a>,
    draft: Draft,
    /// The lines on which the open variations began.
    variations: Vec<usize>,
    /// Words outside any comment. They are harmless only if no move follows them.
    stray: Option<Stray<'a>>,
    /// The moves began inside a sentence, so they may be only part of a title.
    in_sentence: bool,
    after_number: bool,
}

#[derive(Clone, Copy)]
struct Stray<'a> {
    word: &'a str,
    line: usize,
    /// It stands in a paragraph of its own, or says how the game ended.
    excusable: bool,
}

enum Step {
    Continue,
    /// The token belongs to the next game.
    Yield,
    End(GameResult),
}

impl<'a> Scan<'a> {
    fn new(lexer: Lexer<'a>) -> Self {
        let draft = Draft::default();
        Self { lexer, draft, variations: Vec::new(), stray: None, in_sentence: false, after_number: false }
    }

    fn is_game(&self) -> bool {
        self.draft.has_tags() || self.draft.has_begun()
    }

    fn run(&mut self) -> Option<(usize, GameResult)> {
        while let Some((start, token)) = self.lexer.next() {
            let is_number = matches!(token, Token::Word(_, Word::Number(_)));
            match self.step(start, token) {
                Step::Continue => self.after_number = is_number,
                Step::End(result) => return Some((start.line, result)),
                Step::Yield => {
                    self.lexer.cursor = start;
                    break;
                }
            }
        }
        None
    }

    fn finish(mut self, ending: Option<(usize, GameResult)>) -> Result<PgnGame, Fault> {
        if let Some(&line) = self.variations.first() {
            self.draft.fail(line, Problem::UnclosedVariation);
        }
        if self.stray.is_some_and(|stray| !stray.excusable) {
            self.blame_stray();
        }
        self.draft.finish(ending)
    }

    fn step(&mut self, start: Cursor, token: Token<'a>) -> Step {
        match token {
            Token::Tag(name, value) => return self.tag(start, name, value),
            Token::Aside(inside) if !self.draft.has_begun() || start.gap == Gap::Paragraph => {
                if let Some((name, value)) = tag::unquoted(inside) {
                    return self.tag(start, name, value.to_owned());
                }
            }
            Token::Aside(_) => {}
            Token::UnclosedComment if self.is_game() || self.lexer.rest().is_empty() => {
                self.draft.begin();
                self.draft.fail(start.line, Problem::UnclosedComment);
            }
            Token::Word(text, word) => return self.word(start, text, word),
            _ if !self.draft.has_begun() => {}
            Token::Open if self.variations.len() == MAX_NESTING => {
                self.draft.fail(start.line, Problem::TooDeep)
            }
            Token::Open => self.variations.push(start.line),
            // Some people number their moves "1) e4 e5".
            _ if self.variations.pop().is_some() || self.after_number => {}
            _ => self.draft.fail(start.line, Problem::UnopenedVariation),
        }
        Step::Continue
    }

    fn tag(&mut self, start: Cursor, name: &str, value: String) -> Step {
        if self.in_sentence {
            *self = Self::new(self.lexer.clone());
        }
        let is_event = name.eq_ignore_ascii_case("Event");
        let follows_game = match start.gap {
            Gap::Paragraph => self.draft.has_tag(name) || (is_event && self.draft.has_tag("Result")),
            _ => is_event && self.draft.has_tag(name),
        };
        if self.draft.has_begun() || follows_game {
            return Step::Yield;
        }
        self.stray = None;
        self.draft.add_tag(start.line, name, value);
        Step::Continue
    }

    fn word(&mut self, start: Cursor, text: &'a str, word: Word) -> Step {
        let from_here = self.lexer.from(start);
        if start.gap > Gap::Space && self.restarts(start, word, from_here) {
            return Step::Yield;
        }
        if !self.variations.is_empty() {
            return Step::Continue;
        }
        if !self.draft.has_begun() {
            if let Some(fen) = prose::bare_fen(from_here) {
                self.lexer.skip(start, fen.len());
                return self.tag(start, "FEN", fen.to_owned());
            }
            if !self.draft.has_tags() && !self.opens_untagged(start, word, from_here) {
                return Step::Continue;
            }
            // A line of notes may stand between the tags and the moves.
            self.stray = self.stray.filter(|stray| stray.line == start.line || !stray.excusable);
        }
        self.movetext(start, text, word)
    }

    /// Whether a game without tags starts on this line, although the last one had no result.
    fn restarts(&self, start: Cursor, word: Word, from_here: &str) -> bool {
        let plies = self.draft.plies_seen();
        let is_paragraph = start.gap == Gap::Paragraph;
        let is_first_move = word == Word::Number(1) && !from_here.starts_with("1..");
        (is_first_move && plies >= 2 && (is_paragraph || self.variations.is_empty()))
            || (plies > 0 && prose::bare_fen(from_here).is_some())
    }

    fn opens_untagged(&mut self, start: Cursor, word: Word, from_here: &str) -> bool {
        let in_sentence = self.stray.is_some_and(|stray| stray.line == start.line);
        let gap = if in_sentence { Gap::Space } else { Gap::Line };
        let is_candidate = match word {
            Word::Number(number) => number == 1 || !in_sentence,
            Word::Move => !in_sentence,
            Word::Mark => return false,
            _ => false,
        };
        let opens = is_candidate && prose::opens_game(from_here, gap);
        self.in_sentence = opens && in_sentence;
        self.stray = (!opens).then_some(Stray { word: "", line: start.line, excusable: true });
        opens
    }

    fn movetext(&mut self, start: Cursor, text: &'a str, word: Word) -> Step {
        let in_prose =
            self.stray.is_some_and(|stray| stray.line == start.line && !prose::is_ending(stray.word));
        match word {
            Word::Mark => {}
            Word::Number(_) | Word::Result(_)
                if in_prose && self.stray.is_some_and(|stray| stray.excusable) => {}
            Word::Result(result) => return Step::End(result),
            Word::Number(_) if self.stray.is_some() => {}
            Word::Number(number) => self.draft.number(start.line, number),
            Word::Move => {
                self.blame_stray();
                self.draft.play(start.line, text);
            }
            Word::Pass => {
                self.blame_stray();
                self.draft.pass(start.line);
            }
            Word::Other => {
                let is_apart = start.gap == Gap::Paragraph || !self.draft.has_begun();
                let is_language = !self.after_number && !text.contains(|c: char| c.is_ascii_digit());
                let excusable = prose::is_ending(text) || (is_apart && is_language);
                self.stray.get_or_insert(Stray { word: text, line: start.line, excusable });
            }
        }
        Step::Continue
    }

    fn blame_stray(&mut self) {
        if let Some(stray) = self.stray.take() {
            self.draft.begin();
            self.draft.fail(stray.line, Problem::Move(stray.word.into(), MoveError::Malformed));
        }
    }
}
