//! What every device must let a player do.

use chess_core::engine::{Engine, Search};
use chess_core::notation::fen;
use chess_core::rules::Role;
use serde_json::Value;

use crate::player::{Player, differs, strings, widget};

pub const SEED: &str = "7";
/// Where one of White's pieces of each kind starts, in the order of the probe's `worn`.
const HOME_SQUARES: [&str; 6] = ["e2", "b1", "c1", "a1", "d1", "e1"];

fn gems(probe: &Value) -> u64 {
    probe["gems"].as_u64().unwrap()
}

/// Rides, plays a match, is paid for both, pulls a skin, wears it, and finds it all after a restart.
pub fn whole_loop(player: &mut impl Player) {
    follow_route(player);
    player.tap("next");
    skip_to_home(player);
    ride(player, 2);

    let before = start_match(player);
    let old_looks = HOME_SQUARES.map(|square| player.patch(player.point_on(square)));
    play_match(player);
    assert!(gems(&player.tap("home")) > gems(&before), "the match paid nothing");

    let dressed = pull_and_equip(player);
    let changed =
        (0..6).find(|&role| dressed["worn"][role] != before["worn"][role]).expect("nothing new is worn");
    start_match(player);
    assert_ne!(
        player.patch(player.point_on(HOME_SQUARES[changed])),
        old_looks[changed],
        "the piece looks the same"
    );

    let left = play_move(player, "e2e4", Player::tap_move);
    player.restart();
    let found = player.probe();
    for kept in ["gems", "skins", "worn"] {
        assert_eq!(found[kept], left[kept], "{kept} after a restart");
    }
    let resumed = if found["screen"] == "match" { found } else { player.tap("play") };
    // A kill may lose the last action, which was the bot's reply.
    assert!(resumed["fen"].as_str().unwrap().contains("/4P3/8/PPPP1PPP/"), "the match did not resume");
}

/// Begins a match, reloads, wins it, and finds the pay after another reload.
pub fn reloaded_match(player: &mut impl Player) {
    let purse = gems(&skip_to_home(player));
    start_match(player);
    let left = play_move(player, "e2e4", Player::tap_move);
    player.restart();
    let found = if player.probe()["screen"] == "match" { player.probe() } else { player.tap("play") };
    assert_eq!(found["fen"], left["fen"]);
    play_match(player);
    let paid = gems(&player.tap("home"));
    player.restart();
    assert!(paid > purse && gems(&player.probe()) == paid);
}

pub fn skip_to_home(player: &impl Player) -> Value {
    let mut probe = player.settle();
    while probe["screen"] != "home" {
        probe = player.tap(if widget(&probe, "done").is_some() { "done" } else { "skip" });
    }
    probe
}

/// Taps each square of the best route across the board on screen.
pub fn follow_route(player: &impl Player) {
    let start =
        player.wait_for("a route", |probe| probe["idle"] == true && !strings(&probe["moves"]).is_empty());
    for square in start["route"].as_str().unwrap().split(' ') {
        let before = player.settle();
        player.stroke(&[player.point_on(square)]);
        player.wait_for(&format!("the step to {square}"), |probe| probe["hero"] != before["hero"]);
    }
}

fn ride(player: &impl Player, levels: u32) {
    player.tap("train");
    player.tap("ride");
    let mut purse = gems(&player.tap("start"));
    for _ in 0..levels {
        follow_route(player);
        let paid = gems(&player.tap("next"));
        assert!(paid > purse, "a level at par paid nothing");
        purse = paid;
    }
    player.tap("back");
    player.settle_on("home");
}

/// Against the lowest bot in view. A short list scrolls the weaker ones away.
pub fn start_match(player: &impl Player) -> Value {
    let ladder = player.tap("opponents");
    let ids = chess_core::bot::BOTS.map(|bot| format!("bot-{}", bot.id));
    player.tap(ids.iter().find(|id| widget(&ladder, id).is_some()).expect("an opponent is in view"));
    player.tap("start");
    player.settle_on("match")
}

/// Plays a move, and waits for the reply or the end.
pub fn play_move<P: Player>(player: &P, squares: &str, gesture: fn(&P, &str)) -> Value {
    let before = player.probe();
    assert!(strings(&before["moves"]).contains(&squares), "{squares} is not on offer");
    gesture(player, squares);
    let promoting = |probe: &Value| widget(probe, "promote-queen").is_some();
    if promoting(&player.wait_for(squares, |probe| probe["fen"] != before["fen"] || promoting(probe))) {
        player.tap("promote-queen");
    }
    player.settle()
}

/// Beats the bot, by tapping and dragging in turn.
fn play_match<P: Player>(player: &P) {
    let (mut engine, mut probe) = (Engine::default(), player.probe());
    let mut gestures = [P::tap_move, P::drag_move].into_iter().cycle();
    while probe["result"] == "*" {
        let position = fen::read(probe["fen"].as_str().unwrap()).unwrap();
        let best = engine.run(Search::position(&position).nodes(50_000)).best().unwrap();
        probe = play_move(player, &format!("{}{}", best.from(), best.to()), gestures.next().unwrap());
    }
    assert_eq!(probe["result"], "1-0");
}

fn pull_and_equip(player: &impl Player) -> Value {
    let before = player.tap("summon");
    let pulled = player.tap("pull-1");
    assert_eq!(gems(&pulled), gems(&before) - 160);
    assert_eq!(pulled["skins"].as_u64(), before["skins"].as_u64().map(|owned| owned + 1));
    let mut probe = player.tap("equip");
    while probe["screen"] != "home" {
        probe = player.tap(if widget(&probe, "done").is_some() { "done" } else { "back" });
    }
    probe
}

/// Crosses the courtyard and the first board of Rogue Pawn.
pub fn rogue_board(player: &impl Player) {
    player.tap("train");
    let before = player.tap("rogue");
    player.tap("start");
    player.tap("left");
    follow_route(player);
    assert!(gems(&player.tap("next")) > gems(&before), "the board paid nothing");
}

/// Solves the exercises of the lesson or test on screen, up to its result.
pub fn lesson(player: &impl Player) {
    let mut probe = player.settle();
    while widget(&probe, "onward").is_none() {
        let answer = probe["answer"].as_str().unwrap().to_owned();
        match answer.len() {
            0 => _ = player.press(if widget(&probe, "continue").is_some() { "continue" } else { "hint" }),
            2 => player.stroke(&[player.point_on(&answer)]),
            4 => player.tap_move(&answer),
            5 => {
                player.tap_move(&answer[..4]);
                let role = Role::from_letter(answer.to_uppercase().pop().unwrap()).unwrap();
                player.press(&format!("promote-{role}"));
            }
            _ => _ = player.press(&answer),
        }
        let has_moved_on = |now: &Value| {
            ["answer", "fen"].iter().any(|fact| now[fact] != probe[fact]) || widget(now, "onward").is_some()
        };
        probe = player.wait_for("the lesson to go on", |now| now["idle"] == true && has_moved_on(now));
    }
}

/// Follows the main button through this many stops of the Journey. A match is given up after two moves.
pub fn travel(player: &impl Player, stops: usize) {
    for _ in 0..stops {
        let probe = player.settle();
        let probe = player.tap(if widget(&probe, "onward").is_some() { "onward" } else { "today" });
        match probe["screen"].as_str().unwrap() {
            "lesson" => lesson(player),
            "match" => {
                for _ in 0..2 {
                    let best = Engine::default().run(
                        Search::position(&fen::read(player.probe()["fen"].as_str().unwrap()).unwrap())
                            .nodes(20_000),
                    );
                    play_move(player, &best.best().unwrap().to_string(), Player::tap_move);
                }
                ["resign", "confirm", "home"].into_iter().for_each(|id| _ = player.tap(id));
            }
            _ => follow_route(player),
        }
    }
}

/// The first level of today's Daily Ride.
pub fn daily_ride(player: &impl Player) -> [Value; 3] {
    player.tap("train");
    player.tap("ride");
    // The probe does not tell which tab is chosen.
    player.press("kind-2");
    let probe = player.tap("start");
    ["level", "target", "par"].map(|fact| Some(probe[fact].clone()).filter(Value::is_string).unwrap())
}

/// Scrolls the settings by a drag along their edge until a widget shows.
pub fn find_setting(player: &impl Player, id: &str) {
    let mut probe = player.tap("settings");
    while widget(&probe, id).is_none() {
        let widgets = probe["widgets"].as_array().unwrap();
        let lowest = widgets.iter().max_by_key(|widget| widget["y"].as_i64()).unwrap();
        let [x, y] = ["x", "y"].map(|axis| lowest[axis].as_i64().unwrap() + 4);
        player.stroke(&[[x, y], [x, y - 40], [x, 80]]);
        probe = player.wait_for("the settings to scroll", |now| now["idle"] == true && differs(now, &probe));
    }
}
