//! A milestone's skin of the player's choice, while it waits to be chosen.

use gacha::{Finish, Skin};

use crate::app::Context;
use crate::profile::{Profile, role_of, set_of};
use crate::scene::Rect;
use crate::screens::chrome;
use crate::screens::summon::{self, Ceremony};
use crate::ui::{Answer, Button, Question, Text, Ui, counted, icon, theme};

const HEIGHT: f32 = 60.0;

/// Cuts the offer off the top of `page`, if there is one. Returns the selected skin when it is asked for.
pub fn offer(ui: &mut Ui, profile: &Profile, page: &mut Rect, selected: Option<Skin>) -> Option<Skin> {
    let reason = chrome::capitalised(profile.choices.first()?);
    let strip = page.cut_top(HEIGHT);
    page.cut_top(theme::GAP);
    ui.panel(strip);
    ui.tint(strip, theme::GOLD);

    let mut row = strip.inset(theme::GAP);
    let skin = selected.filter(|&skin| profile.account.collection.finish(skin) != Finish::Aura);
    let button = Button::new("choose", "Choose").icon(icon::GIFT).spends().enabled(skin.is_some());
    let is_new = skin.is_some_and(|skin| !profile.account.collection.owns(skin));
    let pressed = ui.button(row.cut_right(112.0), if is_new { button.primary() } else { button });
    let title = match profile.choices.len() {
        1 => "Any skin, free".to_owned(),
        count => format!("Any {count} skins, free"),
    };
    ui.two_lines(row.inset_xy(4.0, 0.0), (&title, Text::BODY.bold()), (&reason, Text::CAPTION.quiet()));
    skin.filter(|_| pressed)
}

/// Asks before the choice is spent. Returns true once that is answered.
pub fn confirm(ui: &mut Ui, cx: &mut Context, skin: Skin) -> bool {
    let (set, gain) = (set_of(skin), cx.profile.account.clone().grant(skin));
    let shards = counted(gain.shards.0, "shard");
    let outcome = match gain.new_finish {
        _ if gain.is_new() => format!("It is a {}★ skin that you do not have yet.", set.stars),
        Some(finish) => {
            format!("You already have it. Another copy gives {} and {shards}.", summon::finish_name(finish))
        }
        None => format!("You already have it. Another copy gives {shards}, and counts toward a finish."),
    };
    let answer = ui.ask(&Question {
        title: &format!("Choose the {} {}?", set.name, role_of(skin)),
        body: &format!("{outcome} This uses up a free choice."),
        confirm: "Choose it",
        cancel: "Keep looking",
        destructive: !gain.is_new(),
    });
    if answer == Some(Answer::Yes)
        && let Some(gain) = cx.profile.choose(skin)
    {
        cx.open(Ceremony::gift(gain));
    }
    answer.is_some()
}
