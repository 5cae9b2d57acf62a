//! What every screen can reach: the model to read, and a way to ask for changes.

use std::cell::RefCell;
use std::ops::Deref;

use model::activities::practice::Training;
use model::profile::Settings;
use model::{Command, Start, World};

use crate::route::Route;

/// Requests are carried out in order when the pass is over, and their events go to the screen in view.
pub struct Context<'a> {
    pub system_reduces_motion: bool,
    world: &'a World,
    requests: &'a RefCell<Vec<Request>>,
}

pub enum Request {
    Send(Command),
    Speak(assets::messages::Language),
    Start(Start),
    Open(Route),
    Jump(Route),
    Back,
}

impl<'a> Context<'a> {
    pub fn new(world: &'a World, requests: &'a RefCell<Vec<Request>>, system_reduces_motion: bool) -> Self {
        Context { system_reduces_motion, world, requests }
    }

    pub fn send(&self, command: impl Into<Command>) {
        self.ask(Request::Send(command.into()));
    }

    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.profile.settings.clone();
        change(&mut settings);
        if settings != self.profile.settings {
            self.send(Command::Configure(settings));
        }
    }

    pub fn speak(&self, language: assets::messages::Language) {
        self.ask(Request::Speak(language));
    }

    /// Starts an activity, and shows it.
    pub fn start(&self, start: Start) {
        self.ask(Request::Start(start));
    }

    pub fn train(&self, training: Training) {
        self.start(Start::Practice(training));
    }

    /// Shows a screen over this one.
    pub fn open(&self, route: Route) {
        self.ask(Request::Open(route));
    }

    /// Shows a screen from which Back leads home.
    pub fn jump(&self, route: Route) {
        self.ask(Request::Jump(route));
    }

    pub fn back(&self) {
        self.ask(Request::Back);
    }

    pub fn home(&self) {
        self.jump(Route::Home);
    }

    fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }
}

impl Deref for Context<'_> {
    type Target = World;

    fn deref(&self) -> &World {
        self.world
    }
}
