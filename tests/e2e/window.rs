//! The desktop program on a virtual display, with xdotool for a hand.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::Value;
use xtask::display::VirtualDisplay;
use xtask::tool::{Running, Tool};
use xtask::workspace::{Profile, Workspace};

use crate::player::{Player, Point};

/// The program, with a home of its own and no display.
pub fn program(home: &Path) -> Tool {
    static PATH: LazyLock<PathBuf> =
        LazyLock::new(|| Workspace::find().unwrap().program("gachamate", Profile::Dev));
    let mut program = Tool::new(&*PATH, "run cargo xtask e2e");
    program.with(|command| command.env_clear().env("HOME", home).current_dir(home));
    program
}

pub struct Window {
    process: Option<Running>,
    arguments: Vec<String>,
    display: VirtualDisplay,
    pub home: PathBuf,
}

impl Window {
    pub fn open(home: PathBuf, arguments: &[&str]) -> Window {
        let arguments = arguments.iter().map(ToString::to_string).collect();
        let mut window = Window { process: None, arguments, display: VirtualDisplay::start().unwrap(), home };
        window.restart();
        window
    }

    pub fn xdotool(&self, script: &str) -> String {
        let mut xdotool = Tool::debian("xdotool", "xdotool");
        xdotool
            .args(script.split(' '))
            .with(|command| command.env("DISPLAY", &self.display.name))
            .read()
            .unwrap()
    }

    /// Runs an xdotool command that takes a window.
    pub fn manage(&self, command: &str) -> String {
        self.xdotool(&format!("search --name ^Gachamate$ {command}"))
    }

    pub fn process_id(&self) -> u32 {
        self.process.as_ref().unwrap().0.id()
    }

    fn complaints(&self) -> String {
        fs::read_to_string(self.home.join("output.txt")).unwrap_or_default()
    }
}

impl Player for Window {
    fn probe(&self) -> Value {
        assert_eq!(self.complaints(), "", "the game complained");
        // Half a file would fail here, since the game must replace it whole.
        fs::read(self.home.join("probe.json"))
            .map_or(Value::Null, |json| serde_json::from_slice(&json).unwrap())
    }

    fn stroke(&self, points: &[Point]) {
        let mut steps: Vec<_> = points.iter().map(|[x, y]| format!("mousemove {x} {y}")).collect();
        steps.insert(1, "mousedown 1".to_owned());
        self.xdotool(&format!("{} mouseup 1", steps.join(" ")));
    }

    fn screenshot(&self) -> Option<Vec<u8>> {
        let picture = self.home.join("screenshot.png");
        let mut import = Tool::debian("import", "imagemagick");
        import.args(["-display", &self.display.name, "-window", "Gachamate"]);
        import
            .arg(format!("png24:{}", picture.display()))
            .run()
            .inspect_err(|error| eprintln!("{error}"))
            .ok()?;
        fs::read(picture).ok()
    }

    fn restart(&mut self) {
        self.process = None;
        assert_eq!(self.complaints(), "", "the game complained");
        let _ = fs::remove_file(self.home.join("probe.json"));
        let output = File::create(self.home.join("output.txt")).unwrap();
        let started = program(&self.home)
            .args(["--probe", "probe.json"])
            .args(&self.arguments)
            .with(|command| {
                command.env("DISPLAY", &self.display.name).stdout(output.try_clone().unwrap()).stderr(output)
            })
            .spawn();
        self.process = Some(started.unwrap());
        self.settle();
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.keep_evidence(&fs::read_to_string(self.home.join("probe.json")).unwrap_or_default());
        } else {
            assert_eq!(self.complaints(), "", "the game complained");
        }
    }
}
