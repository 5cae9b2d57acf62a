//! The board widget taught chess: legal moves, check, promotion, and why a move is refused.

use assets::sets::Set;
use assets::sound::Sound;
use assets::tr;
use chess_core::advice;
use chess_core::notation::{MoveError, san};
use chess_core::rules::{Color, Move, Piece, Position, Role, Square};
use model::profile::Profile;

use super::outfit;
use crate::board::{Board, BoardEvent, BoardView, Control, MOVE_SECONDS, Man};
use crate::parts::words;
use crate::scene::{DecalShape, PieceModel, Rect, Rgba};
use crate::ui::{Dialog, Moment, Shortcut, Showcase, Text, Tone, Ui, Widget, theme};

const LAST_MOVE: Rgba = Rgba::hex(0xF7D04A).alpha(0.48);

/// Who wears what.
#[derive(Clone, Copy)]
pub struct Wardrobe<'a> {
    pub profile: &'a Profile,
    /// The side that wears its own set instead of the player's skins.
    pub rival: Option<(Color, &'static Set)>,
}

impl Wardrobe<'_> {
    pub fn model(self, piece: Piece) -> PieceModel {
        match self.rival {
            Some((side, set)) if side == piece.color => PieceModel::new(set, piece.role, side),
            _ => outfit::worn(self.profile, piece.role, piece.color),
        }
    }

    /// The position on the player's board, with its last move and check marked. It takes no input yet.
    pub fn view(self, rect: Rect, position: &Position, last: Option<Move>, seat: Color) -> BoardView {
        let mut view = BoardView { seat, ..outfit::board_view(self.profile, rect) };
        view.men.extend(position.pieces().map(|(square, piece)| Man::new(square, self.model(piece))));
        view.last_move = last.map(|mv| (!position.turn(), mv, position.in_check()));
        for square in last.into_iter().flat_map(|mv| [mv.from(), mv.to()]) {
            view.mark(square, DecalShape::Fill, LAST_MOVE);
        }
        if position.in_check() {
            view.mark(position.king(position.turn()), DecalShape::Fill, theme::DANGER.alpha(0.65));
            view.mark(position.king(position.turn()), DecalShape::Hatch, Rgba::hex(0x8E1024).alpha(0.6));
        }
        view
    }
}

/// Lets the side to move make any legal move.
pub fn legal_moves(position: &Position) -> Control {
    let moves = position.legal_moves();
    let plain = moves.iter().filter(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
    Control::Side {
        side: position.turn(),
        moves: plain.map(|mv| (mv.from().into(), mv.to().into())).collect(),
        ahead: false,
    }
}

#[derive(Default)]
pub struct ChessBoard {
    pub board: Board,
    /// A move that the player has made on the board, and that may still need its promotion chosen.
    chosen: Option<(Square, Square)>,
    /// What a typed move promotes to.
    promotion: Option<Role>,
    /// The piece that stood in the way of a refused move, and when.
    culprit: Option<(Square, Moment)>,
}

impl ChessBoard {
    /// Shows the board. A legal move comes out of [`ChessBoard::take_move`], and a refusal is explained;
    /// any other event, such as a premove, is returned.
    pub fn show(&mut self, ui: &mut Ui, mut view: BoardView, position: &Position) -> Option<BoardEvent> {
        let is_live = matches!(view.control, Control::Side { ahead: false, .. });
        self.chosen = self.chosen.filter(|_| is_live);
        if let Some((square, since)) = self.culprit {
            let faded = ui.flourish(since, 1.5);
            view.mark(square, DecalShape::Ring, theme::DANGER.alpha(1.0 - faded * faded));
        }
        if is_live {
            let castles = |mv: &Move| Some((mv.from().into(), mv.rook_path()?.0.into()));
            view.partners.extend(position.legal_moves().iter().filter_map(castles));
        }
        if let Some(text) = ui.take_typed(is_live) {
            self.read(ui, position, text);
        }
        let event = self.board.show(ui, view)?;
        let (BoardEvent::Move { from, to } | BoardEvent::Refused { from, to }, true) = (event, is_live)
        else {
            return Some(event);
        };
        let (from, to) = (from.square()?, to.square()?);
        // Sending the king to its rook is how many players castle.
        let meant = |mv: &Move| {
            mv.from() == from && (mv.to() == to || mv.rook_path().is_some_and(|(rook, _)| rook == to))
        };
        self.chosen = position.legal_moves().iter().copied().find(meant).map(|mv| (from, mv.to()));
        if let (None, Some(reason)) = (self.chosen, advice::refusal(position, from, to)) {
            self.culprit = reason.culprit().map(|square| (square, ui.now()));
            ui.play(Sound::Refuse);
            ui.toast(Tone::Info, words::illegal(reason));
        }
        None
    }

    /// In the letters of the player's language, or else in English.
    fn read(&mut self, ui: &mut Ui, position: &Position, text: String) {
        let local = assets::messages::language()
            .letters()
            .to_english(text.trim())
            .map(|english| san::read(position, &english));
        match local.unwrap_or_else(|| san::read(position, &text)) {
            Ok(mv) => (self.chosen, self.promotion) = (Some((mv.from(), mv.to())), mv.promotion()),
            // The board takes it by its squares, and asks what the pawn becomes or says why it is refused.
            Err(MoveError::MissingPromotion) => ui.typed = Some(text),
            Err(MoveError::Illegal) if text.matches(|letter: char| letter.is_ascii_digit()).count() == 2 => {
                ui.typed = Some(text)
            }
            Err(MoveError::Ambiguous) => ui.toast(Tone::Info, tr!("typed-ambiguous", text = text)),
            Err(_) => ui.toast(Tone::Info, tr!("typed-unknown", text = text)),
        }
    }

    /// The move that the player has made. Call it after the screen's other widgets, since it may open the
    /// promotion picker.
    pub fn take_move(&mut self, ui: &mut Ui, profile: &Profile, position: &Position) -> Option<Move> {
        let (from, to) = self.chosen.take()?;
        if let Some(role) = self.promotion.take() {
            return position.find_move(from, to, Some(role));
        }
        if position.find_move(from, to, Some(Role::Queen)).is_none_or(|mv| mv.promotion().is_none()) {
            return position.find_move(from, to, None);
        }
        let mut picked = None;
        let cards = |ui: &mut Ui, column: &mut Rect| {
            for (mut card, role) in column.cut_top(132.0).columns(4, theme::GAP).zip(Role::PROMOTIONS) {
                let widget = Widget::new(format!("promote-{role}"), words::piece(role), card);
                let widget = widget.shortcut(Shortcut::Char(role.letter().to_ascii_lowercase()));
                picked = picked.or(ui
                    .card(if role == Role::Queen { widget.preferred() } else { widget })
                    .then_some(role));
                ui.tint(card, theme::QUIET);
                ui.text(card.cut_bottom(32.0), words::piece(role), Text::CAPTION.bold().centred());
                ui.showcase(
                    card.inset(theme::GAP),
                    Showcase {
                        closeness: 0.5,
                        ..Showcase::new(outfit::worn(profile, role, position.turn()))
                    },
                );
            }
        };
        let closed = ui.sheet(Dialog::titled(tr!("move-promote-to"), 400.0), cards, |_, _| {});
        self.chosen = (picked.is_none() && !closed).then_some((from, to));
        position.find_move(from, to, Some(picked?))
    }

    /// Sounds a move that is about to be played in `position`, and says it to a screen reader.
    pub fn sound(&mut self, ui: &mut Ui, wardrobe: Wardrobe, position: &Position, mv: Move) {
        let special = match mv {
            _ if mv.promotion().is_some() => Some(Sound::Promote),
            _ if mv.is_capture() => Some(Sound::Capture),
            _ => mv.rook_path().map(|_| Sound::Castle),
        };
        self.board.sound_landing(
            ui,
            wardrobe.model(Piece { color: position.turn(), role: mv.role() }).set,
            special,
        );
        if position.after(mv).in_check() {
            ui.play_after(MOVE_SECONDS, Sound::Check);
        }
        ui.announce(crate::board::said(position.turn(), mv, position.after(mv).in_check()));
    }
}
