//! The screens that list games, over a very large save.

use assets::tr;
use model::record::GameRecord;

use super::newcomer;
use crate::input::Viewport;

#[test]
fn the_oldest_of_50_000_games_is_reached_and_only_the_rows_in_view_are_described() {
    let mut game = newcomer(Viewport { size: [390.0, 844.0].into(), insets: [0.0; 4] });
    for number in 1..=50_000 {
        let ticket = game.app.world.profile.take_void_ticket();
        let record = GameRecord {
            players: model::record::Players::Imported { white: number.to_string(), black: "Bo".to_owned() },
            ..GameRecord::default()
        };
        game.app.world.saves.put_record(ticket, &record);
    }
    ["coach", "history", "more", "more"].into_iter().for_each(|id| game.tap(id));
    game.scroll(1e7);
    game.settle();
    let probe = game.probe();
    assert!(probe.texts.iter().any(|text| *text == tr!("games", games = 50_000)) && probe.widgets.len() < 20);
    let oldest = probe.widgets.iter().find(|widget| widget.id == "game-50000");
    assert_eq!(
        oldest.map(|widget| widget.label.clone()),
        Some(tr!("history-versus", white = "1", black = "Bo"))
    );
}
