//! What the player is asked and told about their save.

mod backup;
mod earlier;
mod notices;
mod replace;

pub use backup::Backup;
pub use earlier::EarlierSaves;
pub use notices::save_notices;
pub use replace::TransferScreen;
