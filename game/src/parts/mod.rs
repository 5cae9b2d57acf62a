//! What several screens are made of, above the UI kit: these parts know chess and the model.

pub mod arcade;
pub mod balance;
mod board_page;
pub mod chart;
mod chessboard;
pub mod chrome;
pub mod coaching;
pub mod habits;
mod menu;
mod move_list;
mod note;
pub mod outfit;
pub mod plan;
pub mod rating;
mod receipt;
mod row;
pub mod save_buttons;
pub mod scenery;
pub mod side_question;
pub mod ways;
pub mod words;

pub use board_page::{BoardPage, Needs};
pub use chessboard::{ChessBoard, Wardrobe, legal_moves};
pub use menu::menu;
pub use move_list::{MoveList, Shown};
pub use note::{Announcer, Badge, Note, badge_square, label_mark};
pub use receipt::Receipt;
pub use row::{ROW, Row, long_list};
