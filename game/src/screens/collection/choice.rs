//! A milestone's skin of the player's choice, while it waits to be chosen.

use assets::tr;
use gacha::{Finish, Skin};
use glam::vec2;
use model::activities::collecting::Command;
use model::profile::{Profile, role_of, set_of};

use crate::context::Context;
use crate::parts::words;
use crate::scene::Rect;
use crate::ui::{Answer, Button, Question, Text, Ui, icon, theme};

/// Cuts the offer off the top of `page`, if there is one. Returns the selected skin when it is asked for.
pub fn offer(ui: &mut Ui, profile: &Profile, page: &mut Rect, selected: Option<Skin>) -> Option<Skin> {
    let reason = words::milestone(*profile.free_skins.first()?);
    let title = tr!("collection-free", count = profile.free_skins.len());
    let skin = selected
        .filter(|&skin| profile.may_choose(skin) && profile.account.collection.finish(skin) != Finish::Aura);
    let reason = if selected.is_some_and(|skin| !profile.may_choose(skin)) {
        tr!("collection-choice-limit")
    } else {
        reason
    };
    let is_new = skin.is_some_and(|skin| !profile.account.collection.owns(skin));
    let button = Button::new("choose", tr!("choose"))
        .icon(icon::GIFT)
        .spends()
        .enabled(skin.is_some())
        .primary_if(is_new);
    let mut pressed = false;
    let panel = |ui: &mut Ui, place| {
        ui.panel(place);
        ui.tint(place, theme::GOLD);
    };
    ui.backed(page, vec2(theme::GAP, 4.0), panel, |ui, column| {
        ui.row(column, 52.0, |ui, row| {
            pressed = ui.button(row.cut_right(112.0).limited(112.0, 44.0), button.clone());
            ui.two_lines(
                row.inset_xy(4.0, 0.0),
                (&title, Text::BODY.bold()),
                (&reason, Text::CAPTION.quiet()),
            );
        });
    });
    page.cut_top(theme::GAP);
    skin.filter(|_| pressed)
}

/// Asks before the choice is spent. Returns true once that is answered.
pub fn confirm(ui: &mut Ui, cx: &Context, skin: Skin) -> bool {
    let (set, gain) = (set_of(skin), cx.profile.account.clone().grant(skin));
    let shards = gain.shards;
    let outcome = match gain.new_finish {
        _ if gain.is_new() => tr!("collection-choice-new", stars = set.stars),
        Some(finish) => tr!("collection-choice-finish", shards = shards, finish = words::finish(finish)),
        None => tr!("collection-choice-duplicate", shards = shards),
    };
    let answer = ui.ask(&Question {
        title: tr!("collection-choice-title", set = set.name, piece = role_of(skin)),
        body: words::sentences([outcome, tr!("collection-choice-cost")]),
        confirm: tr!("collection-choice-yes"),
        cancel: tr!("collection-choice-no"),
        destructive: !gain.is_new(),
    });
    if answer == Some(Answer::Yes) {
        cx.send(Command::Choose(skin));
    }
    answer.is_some()
}
