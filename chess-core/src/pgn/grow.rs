//! Makes a tree of a game's main line and the remarks around it.

use std::mem;

use super::game::after_pass;
use super::reading::Reading;
use super::remark::Remark;
use super::{PgnGame, comment};
use crate::rules::Move;
use crate::tree::{NodeId, Notes, Tree, TreeError};

impl PgnGame {
    /// The game with its comments, variations, glyphs, clocks and shapes, and the start current.
    ///
    /// From a move in a variation that cannot be played, the rest of that variation is kept as a comment.
    ///
    /// # Errors
    /// If it has more moves than a tree may.
    pub fn tree(&self) -> Result<Tree, TreeError> {
        let main = Branch { last: Tree::ROOT, preface: None, is_broken: false };
        let mut grower = Grower {
            tree: Tree::new(self.start.clone()),
            branch: main,
            outer: Vec::new(),
            letters: self.letters,
        };
        let mut remarks = self.remarks.iter().peekable();
        for ply in 0..=self.line.len() {
            while let Some((_, remark)) = remarks.next_if(|&&(after, _)| after == ply) {
                grower.take(remark)?;
            }
            self.line.get(ply).map_or(Ok(()), |&mv| grower.play(mv))?;
        }
        Ok(grower.tree)
    }
}

struct Grower {
    tree: Tree,
    letters: crate::notation::Letters,
    branch: Branch,
    /// The lines that the open variations branch from.
    outer: Vec<Branch>,
}

struct Branch {
    /// Its last move, or before it has one, the move that it is an alternative to.
    last: NodeId,
    /// The comment so far, while a variation waits for its first move.
    preface: Option<String>,
    is_broken: bool,
}

impl Grower {
    fn take(&mut self, remark: &Remark) -> Result<(), TreeError> {
        match remark {
            Remark::Open => {
                let is_broken = self.branch.is_broken || self.tree.at(self.branch.last).parent().is_none();
                let inner = Branch { last: self.branch.last, preface: Some(String::new()), is_broken };
                self.outer.push(mem::replace(&mut self.branch, inner));
            }
            Remark::Close => {
                let Some(outer) = self.outer.pop() else { return Ok(()) };
                // Brackets with no move in them were a remark.
                let aside = mem::replace(&mut self.branch, outer).preface.unwrap_or_default();
                self.say(&aside);
            }
            Remark::Comment(text) | Remark::Prose(text) => self.say(text),
            Remark::Glyph(_) if self.branch.is_broken || self.branch.preface.is_some() => {}
            Remark::Glyph(glyph) => self.notes().glyphs.push(*glyph),
            Remark::Move(text) => {
                let meaning =
                    Reading::new(self.tree.at(self.stem()).position().clone(), self.letters).meanings(text);
                self.play_or_say(meaning.ok().map(|(mv, _)| Some(mv)), text)?;
            }
            Remark::Pass => {
                self.play_or_say((!self.tree.at(self.stem()).position().in_check()).then_some(None), "--")?
            }
        }
        Ok(())
    }

    /// The node that the next move is played from.
    fn stem(&self) -> NodeId {
        let parent = self.tree.at(self.branch.last).parent();
        parent.filter(|_| self.branch.preface.is_some()).unwrap_or(self.branch.last)
    }

    fn play_or_say(&mut self, legal: Option<Option<Move>>, text: &str) -> Result<(), TreeError> {
        match legal.filter(|_| !self.branch.is_broken) {
            Some(mv) => self.play(mv)?,
            None => {
                self.branch.is_broken = true;
                self.say(text);
            }
        }
        Ok(())
    }

    fn play(&mut self, mv: Option<Move>) -> Result<(), TreeError> {
        let before = self.tree.at(self.stem()).position();
        let position =
            mv.map_or_else(|| after_pass(before), |mv| Some(before.after(mv))).ok_or(TreeError::Illegal)?;
        self.branch.last = self.tree.add(self.stem(), mv, position)?;
        self.notes().preface = self.branch.preface.take().unwrap_or_default();
        Ok(())
    }

    fn say(&mut self, text: &str) {
        match &mut self.branch.preface {
            Some(preface) => comment::append(preface, text),
            None => comment::read(text, self.notes()),
        }
    }

    fn notes(&mut self) -> &mut Notes {
        self.tree.notes_mut(self.branch.last).expect("nothing is deleted while a tree grows")
    }
}
