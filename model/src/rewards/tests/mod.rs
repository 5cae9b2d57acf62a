mod days;
mod light;
mod matches;

use chess_core::bot::Bot;
use chess_core::notation::san;
use chess_core::rules::{Color, Game};

use super::{Deed, Match, Payout, Thought, begin_day, pay};
use crate::profile::{Day, Profile};

const TODAY: Day = Day(20_000);

/// Morphy's game at the Paris Opera, 1858: White mates on move 17.
const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
                     O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

const SOUND: Thought = Thought {
    win_percent_before: 50.0,
    win_percent_lost: 1.0,
    is_praised: true,
    unaided: true,
    seconds: 10.0,
};
const BLUNDER: Thought = Thought { win_percent_lost: 40.0, is_praised: false, ..SOUND };

fn game_of(moves: &str, plies: usize) -> Game {
    let mut game = Game::default();
    for text in moves.split_whitespace().take(plies) {
        game.play(san::read(game.position(), text).unwrap()).unwrap();
    }
    game
}

fn opera() -> Game {
    game_of(OPERA, usize::MAX)
}

fn resigned_after(plies: usize) -> Game {
    let mut game = game_of(OPERA, plies);
    game.resign(Color::Black);
    game
}

fn as_white<'a>(game: &'a Game, thoughts: &'a [Thought]) -> Match<'a> {
    Match { bot: bot(3), game, player: Color::White, aids: 0, is_coached: false, thoughts }
}

fn bot(level: u8) -> Bot {
    Bot::at(level).unwrap()
}

fn as_black<'a>(game: &'a Game, thoughts: &'a [Thought]) -> Match<'a> {
    Match { player: Color::Black, ..as_white(game, thoughts) }
}

fn without_quests() -> Profile {
    let mut profile = Profile::new(1);
    begin_day(&mut profile, TODAY);
    profile.quests.waiting.clear();
    profile
}

fn earn_on(day: Day, profile: &mut Profile, deed: Deed) -> Payout {
    let (ticket, before) = (profile.take_ticket(), profile.gems());
    let payout = pay(profile, ticket, &deed, day);
    let itemised: i32 = payout.lines.iter().map(|line| line.gems).sum();
    assert_eq!(i64::from(profile.gems().0 - before.0), i64::from(itemised));
    payout
}

fn earn(profile: &mut Profile, deed: Deed) -> Payout {
    earn_on(TODAY, profile, deed)
}

fn lines(payout: &Payout) -> Vec<(super::Item, i32)> {
    payout.lines.iter().map(|line| (line.item, line.gems)).collect()
}

fn ride(level: u32, stars: u8) -> Deed<'static> {
    Deed::RideLevel { level, stars, longest_streak: 0, cleared_the_board: false }
}
