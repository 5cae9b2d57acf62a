//! The questions that interrupt a match.

use assets::tr;
use chess_core::advice::Danger;
use chess_core::review::Judgement;
use chess_core::rules::Move;
use model::activities::play::{Command, Match};

use super::counsel;
use crate::context::Context;
use crate::parts::words;
use crate::scene::Rect;
use crate::ui::{Answer, Question, Ui};

#[derive(Clone, Copy)]
pub enum Prompt {
    Resign,
    /// Between two players.
    Draw,
    Guard(Move, Danger),
}

impl Prompt {
    /// Returns true once it is answered.
    pub fn ask(self, ui: &mut Ui, cx: &Context, game: &Match, room: Rect, toolbar: Rect) -> bool {
        let Some(mover) = game.mover() else { return true };
        let asker = if game.is_human(mover) { mover } else { !mover };

        let [title, body, confirm] = match self {
            Prompt::Resign if !game.has_begun() => {
                [tr!("match-call-off-title"), tr!("match-call-off-text"), tr!("match-call-off")]
            }
            Prompt::Resign if game.pays() => {
                let position = game.game().position();
                let is_ahead = position.points(asker) >= position.points(!asker) + 3;
                let words = if is_ahead { tr!("match-resign-ahead") } else { tr!("match-resign-paid") };
                [tr!("match-resign-title"), words, tr!("match-resign")]
            }
            Prompt::Resign => {
                [tr!("match-resign-title"), tr!("match-resign-unpaid", side = !asker), tr!("match-resign")]
            }
            Prompt::Draw => {
                [tr!("match-draw-title"), tr!("match-draw-text", side = asker), tr!("match-offer-draw")]
            }
            Prompt::Guard(_, danger) => {
                [tr!("match-guard-title"), words::danger(danger), tr!("match-guard-play")]
            }
        };
        let cancel = if let Prompt::Guard(..) = self { tr!("match-guard-heed") } else { tr!("play-on") };
        let question = Question { title, body, confirm, cancel, destructive: true };
        let Some(answer) = ui.ask_beside_board(&question, room, toolbar) else { return false };
        match (self, answer) {
            (Prompt::Resign, Answer::Yes) => cx.send(Command::Resign),
            (Prompt::Draw, Answer::Yes) => cx.send(Command::AgreeDraw),
            (Prompt::Guard(mv, _), Answer::Yes) => cx.send(Command::Play(mv)),
            (Prompt::Guard(..), Answer::No) => cx.send(Command::HeedWarning),
            (Prompt::Resign | Prompt::Draw, Answer::No) => {}
        }
        true
    }
}

/// The coach's offer to take a blunder back.
pub fn offer_takeback(
    ui: &mut Ui,
    cx: &Context,
    game: &Match,
    judged: &Judgement,
    room: Rect,
    toolbar: Rect,
) {
    let comment = counsel::blunder(game, judged).1;
    let question = Question {
        title: comment.title.text,
        body: words::sentences(comment.body.into_iter().map(|sentence| sentence.text)),
        confirm: tr!("match-coach-keep"),
        cancel: tr!("match-coach-take-back"),
        destructive: true,
    };
    match ui.ask_beside_board(&question, room, toolbar) {
        Some(Answer::Yes) => cx.send(Command::KeepMove),
        Some(Answer::No) => cx.send(Command::TakeBack),
        None => {}
    }
}
