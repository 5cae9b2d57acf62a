//! Carries out what the screens ask for, and tells them what came of it.

use model::Kind;

use model::{Command, Event, PackState, Start};

use super::fade::Fade;
use super::{App, routes};
use crate::context::{Context, Request};
use crate::parts::{ways, words};
use crate::route::Route;
use crate::screen::Screen;
use crate::ui::{Tone, Ui};

impl App {
    /// Lends the screen in view what it works with.
    pub(crate) fn with_screen<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Ui, &Context) -> T) -> T {
        let (_, screen) = self.stack.last_mut().expect("home is never closed");
        act(
            screen.as_mut(),
            &mut self.ui,
            &Context::new(&self.world, &self.requests, self.system_reduces_motion),
        )
    }

    pub(crate) fn route(&self) -> &Route {
        &self.stack[self.stack.len() - 1].0
    }

    /// Returns whether there was anything to do.
    pub(super) fn serve_requests(&mut self) -> bool {
        let mut has_served = false;
        while !self.requests.get_mut().is_empty() {
            self.requests.take().into_iter().for_each(|request| self.serve(request));
            has_served = true;
        }
        has_served
    }

    pub(super) fn tell(&mut self, events: Vec<Event>) {
        for event in events {
            self.with_screen(|screen, ui, cx| {
                screen.hear(ui, cx, &event);
                match event {
                    Event::SavingAgain => ui.toast(Tone::Good, words::saving_again()),
                    Event::SaveReplaced => ways::first_screen(cx),
                    Event::Earned(ref honours) => ui.toast(Tone::Good, words::earned(honours)),
                    _ => {}
                }
            });
            self.heard.iter_mut().for_each(|heard| heard.push(event.clone()));
        }
    }

    /// Puts a screen over the first `kept` of the stack, or goes back to the last of those.
    pub(crate) fn turn(&mut self, kept: usize, opened: Option<(Route, Box<dyn Screen>)>) {
        let showing = opened.as_ref().and_then(|(route, _)| route.activity());
        // Only one activity of a kind is open, so only one screen may show it.
        let twin = self.stack.iter().position(|(route, _)| showing.is_some() && route.activity() == showing);
        for (route, _) in self.stack.split_off(twin.unwrap_or(kept).min(kept).max(1)) {
            route
                .activity()
                .filter(|&kind| Some(kind) != showing)
                .into_iter()
                .for_each(|kind| self.world.close(kind));
        }
        let is_new = opened.is_some() || self.stack.len() == 1;
        self.stack.extend(opened);
        self.ui.change_screen(self.stack.len() - 1, is_new);
        self.with_screen(|screen, _, _| screen.appear());
        self.awaited = None;
        // Of several turns in one frame, the first has the picture that the player saw.
        if !self.fade.as_ref().is_some_and(|fade| fade.has_just_begun(&self.ui)) {
            self.fade = Some(Fade::begin(&self.ui, self.ui.scene().items.clone()));
        }
        self.ui.busy();
        self.ui.keep_drawing();
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Speak(language) => {
                self.languages.asked = None;
                let settings = model::profile::Settings {
                    language: language.tag().to_owned(),
                    ..self.world.profile.settings.clone()
                };
                self.send(Command::Configure(settings), |_| {});
            }
            Request::Send(command) => self.send(command, |_| {}),
            Request::Start(start) => self.start(start),
            Request::Jump(Route::Home) => self.turn(1, None),
            Request::Jump(route) => self.show(1, route),
            Request::Open(route) => self.show(self.stack.len(), route),
            Request::Back => self.turn(self.stack.len() - 1, None),
        }
    }

    fn start(&mut self, start: Start) {
        if let Some(pack) =
            start.packs().iter().copied().find(|&pack| self.world.pack(pack) != PackState::Ready)
        {
            self.awaited = Some((pack, Request::Start(start)));
            return;
        }
        let kind = start.kind();
        let leads_home = matches!(kind, Kind::Match | Kind::Ride | Kind::Rogue)
            && !matches!(start, Start::ShortGame(_) | Start::Weekly(_));
        let kept = if leads_home { 1 } else { self.stack.len() };
        self.send(Command::Start(start), |app| app.show(kept, Route::showing(kind)));
    }

    fn send(&mut self, command: Command, when_done: impl FnOnce(&mut App)) {
        match self.world.apply(command) {
            Ok(events) => {
                when_done(self);
                self.tell(events);
            }
            Err(refusal) => self.with_screen(|screen, ui, _| screen.refused(ui, &refusal)),
        }
    }

    fn show(&mut self, kept: usize, route: Route) {
        if let Some(screen) = routes::resolve(&route, &self.world) {
            self.turn(kept, Some((route, screen)));
        }
    }
}
