//! The opponents, and the other ways to start a match.

mod proposal;

use assets::{cast, places, tr};
use chess_core::bot::{BOTS, Bot};
use chess_core::rules::Position;
use model::activities::play::Opponent;
use model::profile::Profile;

use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{chrome, rating, words};
use crate::scene::{Rect, Rgba};
use crate::screen::Screen;
use crate::ui::{Act, Button, Text, Ui, Widget, icon, theme};
use proposal::Proposal;

#[derive(Default)]
pub struct Ladder {
    proposal: Option<Proposal>,
    /// The position that the next match starts from, if not the usual one.
    position: Option<Position>,
    /// The list has been scrolled to the next opponent.
    placed: bool,
    /// The width that the rows were last measured at, and their heights.
    rows: (f32, Vec<f32>),
}

impl Screen for Ladder {
    fn name(&self) -> &'static str {
        "ladder"
    }

    fn appear(&mut self) {
        self.rows = Default::default();
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 1180.0);
        let mut header = page.cut_top(chrome::HEADER);
        chrome::counter(ui, &mut header, (icon::CROWN, theme::GOLD), cx.profile.ladder.total_crowns());
        let subtitle = if self.position.is_some() {
            tr!("ladder-from-position")
        } else {
            rating::phrase(cx.profile.rating())
        };
        chrome::title_bar(ui, cx, header, tr!("ladder-title"), subtitle);
        let buttons = [
            Button::tool("any-rating", tr!("ladder-any-rating"), icon::TARGET),
            Button::tool("two-players", tr!("match-two-players"), icon::PLAYERS),
            Button::tool("paste-fen", tr!("ladder-paste"), icon::PASTE),
        ];
        match ui.toolbar(page.cut_bottom(56.0).limited(560.0, 56.0), buttons) {
            [true, ..] => self.propose(cx, Opponent::Bot(Bot::dial(cx.profile.rating().points / 50 * 50))),
            [_, true, _] => self.propose(cx, Opponent::Friend),
            [.., true] => ui.request(Effect::RequestPaste),
            _ => {}
        }
        self.cards(ui, cx, page.inset_xy(0.0, theme::GAP));
        self.proposal.take_if(|proposal| proposal.show(ui, cx));
    }
}

impl Ladder {
    /// Offers a match from this position: at once against the next opponent, or against anyone in the list behind.
    pub fn from_position(profile: &Profile, position: Position) -> Ladder {
        let proposal = Proposal::new(profile, Opponent::Bot(profile.next_opponent()), Some(position.clone()));
        Ladder { proposal: Some(proposal), position: Some(position), ..Ladder::default() }
    }

    fn propose(&mut self, cx: &Context, opponent: Opponent) {
        self.proposal = Some(Proposal::new(&cx.profile, opponent, self.position.clone()));
    }

    fn cards(&mut self, ui: &mut Ui, cx: &Context, view: Rect) {
        const LEAST: f32 = 116.0;
        let (columns, profile) = ((view.w / 340.0).max(1.0) as usize, &cx.profile);
        // Echo stands among the characters at the player's own place.
        let mut all: Vec<Bot> = BOTS.into_iter().chain([Bot::echo(profile.rating().points)]).collect();
        all.sort_by_key(|bot| bot.rating);
        let mut next = Rect::default();
        ui.scroll("rungs", view, |ui, column| {
            let text_width = (column.w + 12.0) / columns as f32 - 12.0 - LEAST;
            if self.rows.0 != column.w {
                let mut needed = |&bot: &Bot| {
                    ui.measure(text_width, |ui, column| describe(ui, profile, column, bot)) + 32.0
                };
                let heights =
                    all.chunks(columns).map(|bots| bots.iter().map(&mut needed).fold(LEAST, f32::max));
                self.rows = (column.w, heights.collect());
            }
            for (bots, height) in all.chunks(columns).zip(self.rows.1.clone()) {
                for (rect, &bot) in column.cut_top(height).inset_xy(0.0, 6.0).columns(columns, 12.0).zip(bots)
                {
                    if bot == profile.next_opponent() {
                        next = rect;
                    }
                    if card(ui, profile, rect, text_width, bot) {
                        self.propose(cx, Opponent::Bot(bot));
                    }
                }
            }
        });
        if !std::mem::replace(&mut self.placed, true) {
            ui.scroll_to("rungs", Rect { h: (next.h * 3.0).min(view.h - 12.0), ..next });
        }
    }
}

fn card(ui: &mut Ui, profile: &Profile, rect: Rect, text_width: f32, bot: Bot) -> bool {
    let is_next = bot == profile.next_opponent();
    let widget = Widget::new(format!("bot-{}", bot.id), cast::name(bot), rect);
    let pressed = ui.card(if is_next { widget.preferred() } else { widget });
    if !ui.shows(rect) {
        return pressed;
    }
    if is_next {
        ui.tint(rect, theme::GOLD);
    }
    let mut inside = rect.inset_xy(12.0, 4.0);
    ui.centred(inside.cut_right(text_width), |ui, column| describe(ui, profile, column, bot));
    inside.cut_right(12.0);
    let tile = inside.limited(inside.w, inside.w);
    ui.gradient(
        tile,
        theme::RADIUS,
        Rgba::packed(places::of(bot).picture().sky[1]).alpha(0.55),
        theme::SUNKEN,
    );
    ui.character(tile.inset(3.0), cast::look(bot), Act::Waits, 0);
    pressed
}

fn describe(ui: &mut Ui, profile: &Profile, column: &mut Rect, bot: Bot) {
    let is_next = bot == profile.next_opponent();
    let mut title = column.cut_top(26.0);
    if bot.is_character() {
        let (corner, crowns) = (title.cut_right(60.0).limited(60.0, 18.0), profile.ladder.crowns(bot));
        ui.tally(corner, 1.0, (crowns, 3), (icon::CROWN, icon::CROWN_EMPTY), theme::GOLD);
    }
    ui.text(title, cast::name(bot), Text::HEADING);
    let next = if is_next { tr!("ladder-next") } else { String::new() };
    let rank = words::facts([tr!("ladder-rating-about", rating = bot.rating), next]);
    ui.flow(column, rank, Text::CAPTION.bold().color(if is_next { theme::GOLD } else { theme::QUIET }));
    ui.flow(
        column,
        bot.habits.map_or_else(|| tr!("ladder-echo"), |[style, _]| cast::habit(style)),
        Text::CAPTION.quiet(),
    );
}
