//! Finds where one game begins and ends, and hands what lies between to a draft.

use std::mem;
use std::task::Poll;

use super::draft::Draft;
use super::error::{Excerpt, Fault, MAX_NESTING, Problem};
use super::lexer::{Cursor, Gap, Lexer, Token};
use super::remark::{self, Remark};
use super::word::Word;
use super::{GameResult, PgnGame, ending, position_line, prose, tag};
use crate::notation::MoveError;

#[derive(Clone, Debug, Default)]
pub(super) struct Scan {
    draft: Draft,
    /// The lines on which the open variations began.
    variations: Vec<usize>,
    /// Words outside any comment. They are harmless only if no move follows them.
    stray: Option<Stray>,
    /// The moves began inside a sentence, so they may be only part of a title.
    in_sentence: bool,
    after_number: bool,
    has_measures: bool,
}

#[derive(Clone, Debug)]
struct Stray {
    word: Excerpt,
    is_ending: bool,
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

impl Scan {
    fn is_game(&self) -> bool {
        self.draft.has_tags() || self.draft.has_begun()
    }

    /// Reads on, for at most `tokens`, to the end of a game or of the text.
    pub fn run(&mut self, lexer: &mut Lexer, tokens: usize) -> Poll<Option<Result<PgnGame, Fault>>> {
        for _ in 0..tokens {
            let next = lexer.next();
            self.draft.remark(lexer.comments.drain(..).map(|text| Remark::Comment(text.into())));
            let ending = match next {
                Some((start, token)) => {
                    let is_number = matches!(token, Token::Word(_, Word::Number(_)));
                    match self.step(lexer, start, token) {
                        Step::Continue => {
                            self.after_number = is_number;
                            continue;
                        }
                        Step::End(result) => Some((start.line, result)),
                        Step::Yield => {
                            lexer.cursor = start;
                            None
                        }
                    }
                }
                None => None,
            };
            let scan = mem::take(self);
            return Poll::Ready(scan.is_game().then(|| scan.finish(ending)));
        }
        Poll::Pending
    }

    fn finish(mut self, ending: Option<(usize, GameResult)>) -> Result<PgnGame, Fault> {
        if let Some(&line) = self.variations.first() {
            self.draft.fail(line, Problem::UnclosedVariation);
        }
        if self.stray.as_ref().is_some_and(|stray| !stray.excusable) {
            self.blame_stray();
        }
        self.draft.finish(ending)
    }

    fn step(&mut self, lexer: &mut Lexer, start: Cursor, token: Token) -> Step {
        match token {
            Token::Tag(name, value) => return self.tag(start, name, value),
            Token::Aside(inside) if !self.draft.has_begun() || start.gap == Gap::Paragraph => {
                if let Some((name, value)) = tag::unquoted(inside) {
                    return self.tag(start, name, value.to_owned());
                }
            }
            Token::Aside(_) => {}
            Token::UnclosedComment if self.is_game() || lexer.rest().is_empty() => {
                self.draft.begin();
                self.draft.fail(start.line, Problem::UnclosedComment);
            }
            Token::Word(text, word) => return self.word(lexer, start, text, word),
            _ if !self.draft.has_begun() => {}
            Token::Open if self.variations.len() == MAX_NESTING => {
                self.draft.fail(start.line, Problem::TooDeep)
            }
            Token::Open => {
                self.variations.push(start.line);
                self.draft.remark([Remark::Open]);
            }
            _ if self.variations.pop().is_some() => self.draft.remark([Remark::Close]),
            // Some people number their moves "1) e4 e5".
            _ if self.after_number => {}
            _ => self.draft.fail(start.line, Problem::UnopenedVariation),
        }
        Step::Continue
    }

    fn tag(&mut self, start: Cursor, name: &str, value: String) -> Step {
        if self.in_sentence {
            *self = Self::default();
        }
        let key = name.to_lowercase();
        let earlier = self.draft.tag(&key).map(|(_, earlier)| earlier);
        let follows_game = match (start.gap, key.as_str()) {
            (Gap::Paragraph, "event") => earlier.is_some() || self.draft.tag("result").is_some(),
            (Gap::Paragraph, _) | (_, "event") => earlier.is_some(),
            (_, "fen") => earlier.is_some_and(|earlier| earlier != value.trim()),
            _ => false,
        };
        if self.draft.has_begun() || follows_game {
            return Step::Yield;
        }
        self.stray = None;
        self.draft.add_tag(start.line, name, value);
        Step::Continue
    }

    fn word(&mut self, lexer: &mut Lexer, start: Cursor, text: &str, word: Word) -> Step {
        let from_here = lexer.from(start);
        if start.gap > Gap::Space && self.restarts(start, word, from_here) {
            return Step::Yield;
        }
        if !self.variations.is_empty() {
            self.draft.remark(remark::in_variation(text, word));
            return Step::Continue;
        }
        if !self.draft.has_begun() {
            if let Some((fen, length)) = position_line::find(from_here) {
                if self.draft.tag("fen").is_some() {
                    return Step::Yield;
                }
                lexer.skip(start, length);
                return self.tag(start, "FEN", fen);
            }
            if !self.draft.has_tags() && !self.opens_untagged(start, word, from_here) {
                return Step::Continue;
            }
            // A line of notes may stand between the tags and the moves.
            self.stray = self.stray.take().filter(|stray| stray.line == start.line || !stray.excusable);
        }
        self.movetext(lexer, start, text, word)
    }

    /// Whether a game without tags starts on this line, although the last one had no result.
    fn restarts(&self, start: Cursor, word: Word, from_here: &str) -> bool {
        let plies = self.draft.plies_seen();
        let is_paragraph = start.gap == Gap::Paragraph;
        let is_first_move = word == Word::Number(1) && !from_here.starts_with("1..");
        (is_first_move && plies >= 2 && (is_paragraph || self.variations.is_empty()))
            || (plies > 0 && position_line::find(from_here).is_some())
    }

    fn opens_untagged(&mut self, start: Cursor, word: Word, from_here: &str) -> bool {
        let in_sentence = self.stray.as_ref().is_some_and(|stray| stray.line == start.line);
        let gap = if in_sentence { Gap::Space } else { Gap::Line };
        let is_candidate = match word {
            Word::Number(number) => number == 1 || !in_sentence,
            Word::Move => !in_sentence,
            Word::Mark | Word::Measure => return false,
            _ => false,
        };
        let opens = is_candidate && prose::opens_game(from_here, gap);
        self.in_sentence = opens && in_sentence;
        self.stray = (!opens).then_some(Stray {
            word: "".into(),
            is_ending: false,
            line: start.line,
            excusable: true,
        });
        opens
    }

    fn movetext(&mut self, lexer: &mut Lexer, start: Cursor, text: &str, word: Word) -> Step {
        let in_prose = self.stray.as_ref().is_some_and(|stray| stray.line == start.line && !stray.is_ending);
        if matches!(word, Word::Move | Word::Pass) && !self.after_number {
            match ending::is_forfeit(text, &self.draft, lexer) {
                Ok(true) => return Step::End(GameResult::Unknown),
                Ok(false) => {}
                Err(doubt) => self.draft.fail(start.line, doubt),
            }
        }
        match word {
            Word::Mark => self.draft.remark(remark::glyphs(text)),
            Word::Measure => {
                let is_first = !mem::replace(&mut self.has_measures, true);
                if let Some(draw) = ending::half_point(text, lexer).filter(|_| is_first && !in_prose) {
                    return Step::End(draw);
                }
            }
            Word::Number(_) | Word::Result(_)
                if in_prose && self.stray.as_ref().is_some_and(|stray| stray.excusable) => {}
            Word::Result(result) => return Step::End(result),
            Word::Number(_) if self.stray.is_some() => {}
            Word::Number(number) => self.draft.number(start.line, number),
            Word::Move => {
                self.blame_stray();
                let length = self.draft.play(start.line, text, self.after_number);
                self.draft.remark(remark::glyphs(&text[..length]));
                lexer.skip(start, length);
            }
            Word::Pass => {
                self.blame_stray();
                self.draft.pass(start.line);
            }
            Word::Other => {
                let is_apart = start.gap == Gap::Paragraph || !self.draft.has_begun();
                let is_language = !self.after_number && !text.contains(|c: char| c.is_ascii_digit());
                let is_ending = prose::is_ending(text);
                let excusable = is_ending || (is_apart && is_language);
                self.stray.get_or_insert_with(|| Stray {
                    word: text.into(),
                    is_ending,
                    line: start.line,
                    excusable,
                });
            }
        }
        Step::Continue
    }

    fn blame_stray(&mut self) {
        if let Some(stray) = self.stray.take() {
            self.draft.begin();
            self.draft.fail(stray.line, Problem::Move(stray.word, MoveError::Malformed));
        }
    }
}
