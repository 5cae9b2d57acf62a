//! The screens that list games, over a very large save.

use crate::input::Viewport;
use crate::record::GameRecord;
use crate::screens::poses::newcomer;

#[test]
fn the_oldest_of_50_000_games_is_reached_and_only_the_rows_in_view_are_described() {
    let mut game = newcomer(Viewport { size: [390.0, 844.0].into(), insets: [0.0; 4] });
    for number in 1..=50_000 {
        let ticket = game.app.cx.profile.take_void_ticket();
        let record =
            GameRecord { white: number.to_string(), black: "Bo".to_owned(), ..GameRecord::default() };
        game.app.cx.saves.put_record(ticket, &record);
    }
    ["coach", "history", "more", "more"].into_iter().for_each(|id| game.tap(id));
    game.scroll(1e7);
    game.settle();
    let probe = game.probe();
    assert!(probe.texts.iter().any(|text| text == "50,000 games") && probe.widgets.len() < 20);
    let oldest = probe.widgets.iter().find(|widget| widget.id == "game-50000");
    assert_eq!(oldest.map(|widget| widget.label.as_str()), Some("1 vs Bo"));
}
