//! The name of every screen. `app::routes` turns one into its screen, so that no screen need know another.

use model::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Welcome,
    FirstRide,
    Ladder,
    /// The ladder, offering a match from this FEN.
    LadderFrom(String),
    RideLobby,
    RogueLobby,
    Summon,
    Prizes,
    Collection,
    Coach,
    History,
    /// The map, at the chapter that the player is in.
    Journey,
    Train,
    Endings,
    Openings,
    Weekly,
    Settings,
    Backup,
    EarlierSaves,
    // Each of the rest shows an activity, and is reached by starting that.
    Match,
    Ride,
    Rogue,
    Review,
    Analysis,
    Practice,
    Import,
    Transfer,
}

impl Route {
    pub fn showing(kind: Kind) -> Route {
        match kind {
            Kind::Match => Route::Match,
            Kind::Ride => Route::Ride,
            Kind::Rogue => Route::Rogue,
            Kind::Review => Route::Review,
            Kind::Analysis => Route::Analysis,
            Kind::Practice => Route::Practice,
            Kind::Import => Route::Import,
            Kind::Transfer => Route::Transfer,
        }
    }

    pub fn activity(&self) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&kind| Route::showing(kind) == *self)
    }
}
