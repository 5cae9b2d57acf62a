//! The lessons, in the order that they are taught.

use chess_core::rules::{Move, MoveKind, Position, Role, Square, Wing};

pub struct Lesson {
    /// Names it in the save.
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub piece: Role,
    pub steps: &'static [Step],
}

pub struct Step {
    pub title: &'static str,
    pub text: &'static str,
    pub task: Task,
}

#[derive(Clone, Copy)]
pub enum Task {
    /// The lesson's piece, alone on the board, takes every pawn.
    Hunt { from: Square, pawns: &'static [Square] },
    /// White makes one move that meets the goal, after Black's `opening` move if there is one.
    Move { fen: &'static str, opening: &'static str, goal: fn(&Position, Move) -> bool },
}

const fn hunt(title: &'static str, text: &'static str, from: Square, pawns: &'static [Square]) -> Step {
    Step { title, text, task: Task::Hunt { from, pawns } }
}

const fn task(
    title: &'static str,
    text: &'static str,
    fen: &'static str,
    goal: fn(&Position, Move) -> bool,
) -> Step {
    Step { title, text, task: Task::Move { fen, opening: "", goal } }
}

fn mates(position: &Position, mv: Move) -> bool {
    position.after(mv).is_checkmate()
}

pub static LESSONS: [Lesson; 11] = [
    Lesson {
        id: "rook",
        title: "The rook",
        summary: "Straight lines",
        piece: Role::Rook,
        steps: &[hunt(
            "Take all three pawns",
            "A rook goes any distance in a straight line. It takes a piece by landing on its square.",
            Square::B2,
            &[Square::B6, Square::G6, Square::G3],
        )],
    },
    Lesson {
        id: "bishop",
        title: "The bishop",
        summary: "Diagonals",
        piece: Role::Bishop,
        steps: &[hunt(
            "Take all three pawns",
            "A bishop goes any distance along a diagonal, so it stays on squares of one colour.",
            Square::C1,
            &[Square::G5, Square::E7, Square::B4],
        )],
    },
    Lesson {
        id: "queen",
        title: "The queen",
        summary: "Lines and diagonals",
        piece: Role::Queen,
        steps: &[hunt(
            "Take all four pawns",
            "The queen moves like a rook or a bishop. She is your strongest piece.",
            Square::D1,
            &[Square::D5, Square::B7, Square::G7, Square::G3],
        )],
    },
    Lesson {
        id: "king",
        title: "The king",
        summary: "One step at a time",
        piece: Role::King,
        steps: &[hunt(
            "Take all three pawns",
            "The king takes one step in any direction, but never onto a square that an enemy attacks.",
            Square::E2,
            &[Square::E3, Square::D5, Square::F6],
        )],
    },
    Lesson {
        id: "knight",
        title: "The knight",
        summary: "Jumps in an L",
        piece: Role::Knight,
        steps: &[hunt(
            "Take all three pawns",
            "A knight goes two squares one way and one to the side. It jumps over anything between.",
            Square::B1,
            &[Square::C3, Square::D5, Square::F6],
        )],
    },
    Lesson {
        id: "pawn",
        title: "The pawn",
        summary: "Forward only",
        piece: Role::Pawn,
        steps: &[
            task(
                "Move a pawn two squares",
                "A pawn steps one square forward, never back. On its first move it may go two.",
                "4k3/8/8/8/8/8/3PP3/4K3 w - -",
                |_, mv| mv.from().distance(mv.to()) == 2,
            ),
            task(
                "Take the knight",
                "A pawn cannot take what blocks it. It takes one square diagonally forward.",
                "4k3/8/8/3np3/4P3/8/8/4K3 w - -",
                |_, mv| mv.is_capture(),
            ),
        ],
    },
    Lesson {
        id: "check",
        title: "Check",
        summary: "Attack the king",
        piece: Role::King,
        steps: &[
            task(
                "Give check",
                "An attack on the king is called check. Move your rook so that it aims at the black king.",
                "4k3/8/8/8/8/8/R7/6K1 w - -",
                |position, mv| position.after(mv).in_check(),
            ),
            task(
                "Get out of check",
                "You must answer a check. Step away, block the attack, or take the attacker.",
                "4r1k1/8/8/1B6/8/8/8/4K3 w - -",
                |_, _| true,
            ),
        ],
    },
    Lesson {
        id: "mate",
        title: "Checkmate",
        summary: "How a game is won",
        piece: Role::Queen,
        steps: &[
            task(
                "Give checkmate",
                "A check with no way out wins the game. This king is shut in by his own pawns.",
                "6k1/5ppp/8/8/8/8/8/2R3K1 w - -",
                mates,
            ),
            task(
                "Mate with the queen",
                "Bring her up close. A king cannot take a piece that is protected.",
                "4k3/1Q6/4K3/8/8/8/8/8 w - -",
                mates,
            ),
        ],
    },
    Lesson {
        id: "castling",
        title: "Castling",
        summary: "Shelter your king",
        piece: Role::Rook,
        steps: &[
            task(
                "Castle to the right",
                "Move the king two squares toward a rook, and the rook hops over. Neither may have moved before.",
                "4k3/8/8/8/8/8/PPP2PPP/R3K2R w KQ -",
                |_, mv| mv.kind() == MoveKind::Castle(Wing::King),
            ),
            task(
                "Castle the only way you can",
                "You may not castle out of check, into it, or across an attacked square.",
                "4k3/8/8/8/2b5/8/PPP2PPP/R3K2R w KQ -",
                |_, mv| mv.rook_path().is_some(),
            ),
        ],
    },
    Lesson {
        id: "en-passant",
        title: "En passant",
        summary: "Catch a passing pawn",
        piece: Role::Pawn,
        steps: &[Step {
            title: "Take the pawn as it passes",
            text: "When a pawn jumps two squares to land beside yours, you may at once take it as if it had gone one.",
            task: Task::Move {
                fen: "4k3/3p4/8/4P3/8/8/8/4K3 b - -",
                opening: "d7d5",
                goal: |_, mv| mv.kind() == MoveKind::EnPassant,
            },
        }],
    },
    Lesson {
        id: "promotion",
        title: "Promotion",
        summary: "A pawn becomes a queen",
        piece: Role::Pawn,
        steps: &[task(
            "Promote the pawn",
            "A pawn that reaches the far side becomes a queen, or a rook, bishop or knight if you prefer.",
            "8/2P5/8/7k/8/8/8/4K3 w - -",
            |_, mv| mv.promotion().is_some(),
        )],
    },
];
