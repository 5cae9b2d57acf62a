//! Reads what format 1 saved as English words, or by a bot's level.

use chess_core::bot::Bot;
use nanoserde::DeJson;

use super::json;
use crate::profile::{Day, Mark, Milestone, Profile};
use crate::record::{Ending, GameRecord, GameResult, Line, Name, Players, Side};

#[derive(DeJson)]
#[nserde(default)]
struct OldProfile {
    choices: Vec<String>,
    ladder: OldLadder,
    training: OldTraining,
}

#[derive(Default, DeJson)]
#[nserde(default)]
struct OldLadder {
    crowns: Vec<u8>,
}

#[derive(Default, DeJson)]
#[nserde(default)]
struct OldTraining {
    drills: Vec<OldDrill>,
    lessons_done: Vec<String>,
}

#[derive(DeJson)]
#[nserde(default)]
struct OldDrill {
    opponent: String,
}

#[derive(DeJson)]
#[nserde(default)]
struct OldMatch {
    level: u8,
}

#[derive(DeJson)]
#[nserde(default)]
struct OldRecord {
    day: Day,
    white: String,
    black: String,
    player: Option<Side>,
    level: u8,
    line: Line,
    result: String,
    ending: String,
    assessments: Vec<String>,
    tags: Vec<(String, String)>,
}

/// A profile of any format. Later ones have none of the old fields.
pub fn profile(text: &str) -> Option<Profile> {
    let (mut profile, old): (Profile, OldProfile) = (json::parse(text).ok()?, json::parse(text).ok()?);
    profile.free_skins.extend(old.choices.iter().map(|reason| milestone(reason)));
    let won = (1..=12).filter_map(Bot::at).zip(old.ladder.crowns).filter(|&(_, crowns)| crowns > 0);
    profile.ladder.crowns_by_bot.extend(won.map(|(bot, crowns)| (bot.id.to_owned(), crowns)));
    for (drill, OldDrill { opponent }) in profile.training.drills.iter_mut().zip(old.training.drills) {
        drill.against = drill.against.take().or_else(|| name(opponent));
    }
    let done = old.training.lessons_done.into_iter().map(|id| (id, Mark { stars: 1, ..Mark::default() }));
    profile.journey.marks.extend(done);
    Some(profile)
}

/// The bot of a match in progress.
pub fn bot(saved_match: &str) -> Option<Bot> {
    Bot::at(json::parse::<OldMatch>(saved_match).ok()?.level)
}

pub fn record(text: &str) -> Option<GameRecord> {
    let OldRecord { day, white, black, player, level, line, result, ending, assessments, tags } =
        json::parse(text).ok()?;
    let given = |name: String, side: &str| if name == side { String::new() } else { name };
    let players = match Bot::at(level) {
        Some(bot) => Players::Bot(bot.id.to_owned()),
        None if ending == "imported" => {
            Players::Imported { white: given(white, "White"), black: given(black, "Black") }
        }
        None => Players::Friends,
    };
    let result = match result.as_str() {
        "1-0" => GameResult::WhiteWins,
        "0-1" => GameResult::BlackWins,
        "1/2-1/2" => GameResult::Draw,
        _ => GameResult::Unknown,
    };
    let ending = match ending.as_str() {
        "checkmate" => Some(Ending::Checkmate),
        "stalemate" => Some(Ending::Stalemate),
        "too little material to mate" => Some(Ending::InsufficientMaterial),
        "threefold repetition" => Some(Ending::Threefold),
        "the fifty-move rule" => Some(Ending::FiftyMoves),
        "resignation" => Some(Ending::Resignation),
        "agreement" => Some(Ending::Agreement),
        "timeout" => Some(Ending::Timeout),
        _ => None,
    };
    Some(GameRecord { day, players, player, line, result, ending, assessments, tags, annotated: None })
}

/// From "9 crowns", "Blunders under 14% of moves" or "Your first promotion".
fn milestone(reason: &str) -> Milestone {
    match reason.replace(|character: char| !character.is_ascii_digit(), "").parse() {
        Ok(percent) if reason.contains('%') => Milestone::Blunders(percent),
        Ok(crowns) => Milestone::Crowns(crowns),
        Err(_) => Milestone::Promotion,
    }
}

fn name(written: String) -> Option<Name> {
    match written.as_str() {
        "" => None,
        "White" => Some(Name::Side(Side::White)),
        "Black" => Some(Name::Side(Side::Black)),
        _ if Bot::named(&written.to_lowercase()).is_some_and(|bot| bot.level.is_some()) => {
            Some(Name::Bot(written.to_lowercase()))
        }
        _ => Some(Name::Given(written)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_and_levels_become_ids_once() {
        let old = r#"{"choices":["18 crowns","Blunders under 8% of moves","Your first promotion"],
            "ladder":{"crowns":[3,0,2]},"training":{"lessons_done":["rook"],"drills":[{"opponent":"Momo"},{"opponent":"Ana"},{"opponent":"Black"}]}}"#;
        let new = profile(old).unwrap();
        assert_eq!(new.free_skins, [Milestone::Crowns(18), Milestone::Blunders(8), Milestone::Promotion]);
        assert_eq!([1, 2, 3].map(|level| new.ladder.crowns(Bot::at(level).unwrap())), [3, 0, 2]);
        assert_eq!(new.journey.marks["rook"], Mark { stars: 1, is_paid: false, day: Day(0) });
        let names: Vec<_> = new.training.drills.iter().flat_map(|drill| drill.against.clone()).collect();
        assert_eq!(names, [Name::Bot("momo".into()), Name::Given("Ana".into()), Name::Side(Side::Black)]);
        assert_eq!(profile(&json::write(&new)), Some(new));
    }

    #[test]
    fn each_kind_of_game_keeps_its_players_and_its_end() {
        let read = |text| record(text).map(|game| (game.players, game.result, game.ending)).unwrap();
        assert_eq!(
            read(
                r#"{"white":"You","black":"Pip","level":1,"result":"1/2-1/2","ending":"the fifty-move rule"}"#
            ),
            (Players::Bot("pip".into()), GameResult::Draw, Some(Ending::FiftyMoves))
        );
        assert_eq!(
            read(r#"{"white":"White","black":"Black","level":0,"result":"0-1","ending":"timeout"}"#),
            (Players::Friends, GameResult::BlackWins, Some(Ending::Timeout))
        );
        assert_eq!(
            read(r#"{"white":"You","black":"Black","result":"*","ending":"imported"}"#),
            (Players::Imported { white: "You".into(), black: String::new() }, GameResult::Unknown, None)
        );
    }
}
