//! The one place that knows every screen.

use model::World;

use crate::route::Route;
use crate::screen::Screen;
use crate::screens::{
    analysis, collection, history, home, import, journey, ladder, play, practice, progress, review, ride,
    rogue, settings, summon, train, transfer, welcome,
};

/// `None` if the route has nothing to show, as when its activity is not open.
pub fn resolve(route: &Route, world: &World) -> Option<Box<dyn Screen>> {
    let open = &world.open;
    Some(match route {
        Route::Home => Box::new(home::Home::default()),
        Route::Welcome => Box::new(welcome::Welcome::default()),
        Route::FirstRide => Box::new(ride::Guided::new()),
        Route::Ladder => Box::new(ladder::Ladder::default()),
        Route::LadderFrom(fen) => Box::new(ladder::Ladder::from_position(&world.profile, fen.parse().ok()?)),
        Route::RideLobby => Box::new(ride::Lobby::new(world)),
        Route::RogueLobby => Box::new(rogue::Lobby::new(&world.profile)),
        Route::Summon => Box::new(summon::Summon::default()),
        Route::Prizes => Box::new(summon::Ceremony::new(world.prizes.clone()?)),
        Route::Collection => Box::new(collection::Collection::new(&world.profile)),
        Route::Coach => Box::new(progress::Progress::default()),
        Route::History => Box::new(history::History::default()),
        Route::Journey => Box::new(journey::Map::default()),
        Route::Train => Box::new(train::Train::default()),
        Route::Endings => Box::new(train::Endings),
        Route::Openings => Box::new(train::Openings),
        Route::Weekly => Box::new(train::Weekly),
        Route::Settings => Box::new(settings::SettingsScreen::new(world)),
        Route::Backup => Box::new(transfer::Backup),
        Route::EarlierSaves => Box::new(transfer::EarlierSaves::new(world)),
        Route::Match => Box::new(play::MatchScreen::new(open.chess.as_ref()?)),
        Route::Ride => open.ride.as_ref().map(|_| Box::new(ride::RideScreen::default()))?,
        Route::Rogue => open.rogue.as_ref().map(|_| Box::new(rogue::RogueScreen::default()))?,
        Route::Review => Box::new(review::ReviewScreen::new(open.review.as_ref()?)),
        Route::Analysis => open.analysis.as_ref().map(|_| Box::new(analysis::AnalysisScreen::default()))?,
        Route::Practice => Box::new(practice::PracticeScreen::new(open.practice.as_ref()?)),
        Route::Import => open.import.as_ref().map(|_| Box::new(import::ImportScreen::default()))?,
        Route::Transfer => open.transfer.as_ref().map(|_| Box::new(transfer::TransferScreen))?,
    })
}
