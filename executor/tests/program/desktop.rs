//! A virtual display with the game on it, worked by real keys and clicks.

use crate::backrooms;
use fyrox::resource::texture::Texture;
use rules::level::grid::{Cell, Grid};
use rules::level::point::{turn, Point};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// How long a state may take to come about.
const PATIENCE: Duration = Duration::from_secs(90);
const RADIANS_A_COUNT: f32 = 0.0022;
/// X11's numbers for the places of W and E on a US keyboard.
pub const FORWARD: &str = "25";
pub const USE: &str = "26";

/// Software rendering takes every core, so one window is open at a time.
static TURN: Mutex<()> = Mutex::new(());

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    _manager: Process,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Desktop {
    pub fn new(server_options: &[&str]) -> Self {
        let turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
        crate::scratch("home");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"])
            .args(server_options);
        let mut server =
            Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb runs"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let manager = Command::new("openbox")
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let desktop = Self {
            display,
            _manager: Process(manager.expect("openbox runs")),
            _server: server,
            _turn: turn,
        };
        eventually("a window manager", || desktop.run("xdotool", &["get_num_desktops"]));
        desktop
    }

    /// What a program printed, if it succeeded.
    pub fn run(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = Command::new(program)
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .expect(program);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = backrooms(arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    /// With this profile, which also gets a recording of the game.
    pub fn recording(&self, arguments: &str, profile: &std::path::Path) -> Command {
        let mut command = self.command(arguments);
        command.arg("--profile").arg(profile).arg("--record").arg(profile.join("recording"));
        command
    }

    /// Lets the autoplayer save its pictures, and gives the RGB bytes of those that are named.
    pub fn shots<const N: usize>(&self, options: &str, names: [&str; N]) -> [Vec<u8>; N] {
        let folder = crate::scratch("shots");
        let mut command = self.command(&format!("autoplay {options} --shots"));
        assert!(command.arg(&folder).output().unwrap().status.success());
        names.map(|name| {
            let bytes = std::fs::read(folder.join(name)).expect(name);
            let picture = Texture::load_from_memory(&bytes, Default::default()).unwrap();
            picture.mip_level_data(0).to_vec()
        })
    }

    pub fn open(&self, mut command: Command) -> Game<'_> {
        let mut process = Process(
            command.arg("--status").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let (sender, statuses) = channel();
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.map_while(|line| sender.send(line).ok()).count());
        let search = ["search", "--onlyvisible", "--name", "Math Escape"];
        let window = eventually("a window", || self.run("xdotool", &search));
        let game = Game { desktop: self, process, statuses, window };
        let is_small = |status: &Value| {
            ["Title", "Hud"].iter().any(|screen| status["widgets"][screen][2] == 640.0)
        };
        // Under Wine, a window that has only just opened takes its own size back.
        eventually("the first screen, at its new size", || {
            game.xdotool(&format!("windowsize {} 640 360", game.window));
            Some(game.status()).filter(is_small)
        });
        game.wait("that screen to settle", is_small);
        game
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    statuses: Receiver<String>,
    pub window: String,
}

pub fn position(status: &Value) -> Point {
    let [x, _, z]: [f32; 3] = serde_json::from_value(status["position"].clone()).unwrap();
    Point::new(x, z)
}

pub fn number(status: &Value, name: &str) -> f32 {
    status[name].as_f64().unwrap() as f32
}

impl Game<'_> {
    pub fn xdotool(&self, arguments: &str) {
        self.desktop.run("xdotool", &arguments.split(' ').collect::<Vec<_>>()).expect(arguments);
    }

    /// The next status that the game prints.
    pub fn status(&self) -> Value {
        self.statuses.try_iter().count();
        serde_json::from_str(&self.statuses.recv_timeout(PATIENCE).expect("the game is running"))
            .unwrap()
    }

    /// It also waits until a press would not be taken for the second half of the last.
    pub fn wait(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || Some(self.status()).filter(|it| it["ready"] != false && holds(it)))
    }

    pub fn wait_for_control(&self) -> Value {
        self.wait("play", |status| status["screen"] == "playing" && status["captured"] == true)
    }

    /// Waits for this many seconds of the game's own time.
    pub fn let_run(&self, seconds: f32) -> Value {
        let start = number(&self.status(), "seconds");
        self.wait("time to pass", |status| number(status, "seconds") > start + seconds)
    }

    pub fn click(&self, widget: &str) {
        let status = self.wait(widget, |status| status["widgets"][widget][2].as_f64() > Some(0.0));
        self.click_in(&status, widget);
    }

    pub fn click_in(&self, status: &Value, widget: &str) {
        let [x, y, width, height]: [f32; 4] =
            serde_json::from_value(status["widgets"][widget].clone()).unwrap();
        let (x, y) = ((x + width / 2.0) as i32, (y + height / 2.0) as i32);
        self.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.window));
    }

    fn face(&self, target: Point) {
        let error =
            |status: &Value| turn(number(status, "heading"), (target - position(status)).heading());
        let before = self.status();
        if error(&before).abs() > 0.03 {
            self.xdotool(&format!(
                "mousemove_relative -- {} 0",
                (-error(&before) / RADIANS_A_COUNT) as i32
            ));
            let after = self.wait("a turn", |status| status["heading"] != before["heading"]);
            let turned =
                turn(number(&before, "heading") + error(&before), number(&after, "heading"));
            assert!(turned.abs() < 0.01, "the view turned {turned} further than the mouse");
        }
    }

    /// Walks along the middle of the lanes until the prompt names `thing`.
    pub fn walk_to(&self, grid: &Grid, goal: Cell, thing: &str) {
        let there =
            |status: &Value| status["texts"]["Prompt"].as_str().is_some_and(|p| p.contains(thing));
        let distances = grid.distances(goal);
        // Twice as many legs as any way has cells.
        for _ in 0..2 * grid.open_cells().count() {
            let status = self.status();
            if there(&status) && grid.cell_at(position(&status)) == goal {
                return;
            }
            let (from, cell) = (position(&status), grid.cell_at(position(&status)));
            let wall =
                grid.walled_sides(goal).find(|side| grid.is_open(goal.beside(side.opposite())));
            let last = grid.centre(goal) + wall.unwrap().step() * 1.5;
            let target = distances.nearer(cell).map_or(last, |next| grid.centre(next));
            self.face(target);
            self.xdotool(&format!("keydown {FORWARD}"));
            let passed =
                |status: &Value| (target - position(status)).dot((target - from).unit()) < 1.0;
            self.wait("a walk", |status| (there(status) && cell == goal) || passed(status));
            self.xdotool(&format!("keyup {FORWARD}"));
            self.let_run(0.2);
        }
        panic!("never came to the {thing}");
    }
}
