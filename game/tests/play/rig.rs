//! A headless game, and ways to stage a situation in it.

use backrooms::data::{Files, Loader};
use backrooms::host::headless::{Headless, STEP};
use backrooms::host::launch::Launch;
use backrooms::input::{Contact, Intents};
use backrooms::modes::campaign::Campaign;
use backrooms::screens::Screen;
use backrooms::session::{devices::Devices, Session};
use backrooms::world::entities::Entity;
use backrooms::world::foes::Director;
use backrooms::world::play::{Foe, Lock};
use backrooms::world::prelude::*;
use fyrox::event::TouchPhase;
use fyrox::gui::{message::*, UserInterface};
use fyrox::resource::model::ModelResourceExtension;
use rules::level::grid::{Cell, Side};
use rules::player::reach::Kind;
use rules::profile::{Profile, Storage};
use std::ops::{Deref, DerefMut};
use std::sync::{LazyLock, Mutex};
use strum::IntoEnumIterator;

/// The project's data, which is read once.
static DATA: LazyLock<Vec<u8>> = LazyLock::new(|| {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    Files::read_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").as_ref()).unwrap().pack()
});
/// That data as games that are over have left it loaded. No two games use one at once.
static SPARE: Mutex<Vec<Loader>> = Mutex::new(Vec::new());

pub fn files() -> Files {
    Files::unpack(&DATA).unwrap()
}

/// The levels that the game shipped with. A designer's come after them.
pub const SHIPPED_LEVELS: usize = 50;

/// What the project's catalogues hold, however much a designer has added.
pub fn content() -> std::rc::Rc<backrooms::world::content::Content> {
    Rig::start(files(), Launch::default()).play().content.clone()
}

pub fn launch(seed: u64, level: u32) -> Launch {
    Launch { seed: Some(seed), level: Some(level), ..Launch::default() }
}

/// The flag is set if the data is the project's own.
pub struct Rig(Option<Headless>, bool);

impl Drop for Rig {
    fn drop(&mut self) {
        let loader = self.0.take().map(|mut game| std::mem::take(&mut game.game().loader));
        SPARE.lock().unwrap().extend(loader.filter(|_| self.1));
    }
}

impl Deref for Rig {
    type Target = Headless;
    fn deref(&self) -> &Headless {
        self.0.as_ref().unwrap()
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Headless {
        self.0.as_mut().unwrap()
    }
}

impl Rig {
    pub fn start(files: Files, launch: Launch) -> Self {
        Self::open(files, launch, Profile::default())
    }

    pub fn open(files: Files, launch: Launch, profile: Profile) -> Self {
        let is_usual = files.pack() == *DATA;
        let mut game = match is_usual.then(|| SPARE.lock().unwrap().pop()).flatten() {
            Some(loader) => backrooms::Game::of(loader, launch),
            None => backrooms::Game::new(files, launch),
        };
        game.profile = profile;
        let started = Headless::of(game);
        let mut rig = Self(Some(started.unwrap_or_else(|failure| panic!("{failure}"))), is_usual);
        // A test stands still to be hunted.
        rig.play().has_control = true;
        rig.wait(0.1);
        rig
    }

    pub fn of(game: Headless) -> Self {
        let mut rig = Self(Some(game), false);
        rig.wait(0.1);
        rig
    }

    /// The game as it starts on a machine that has these files.
    pub fn stored(storage: &(impl Storage + Clone + 'static), launch: Launch) -> Self {
        Self::open(files(), launch, Profile::new(storage.clone()))
    }

    /// A level with its entities taken out, and no protection.
    pub fn empty(seed: u64, level: u32) -> Self {
        let mut rig = Self::start(files(), launch(seed, level));
        rig.clear();
        rig
    }

    pub fn clear(&mut self) {
        for foe in std::mem::take(&mut self.play().world.foes) {
            self.scene().graph.remove_node(foe.body);
        }
        let graph = &mut self.scene().graph;
        if let Some((director, _)) = graph.find_from_root(&mut |it| it.has_script::<Director>()) {
            graph.remove_node(director);
        }
        let play = self.play();
        play.world.returning.clear();
        (play.run.vitals.protection, play.run.vitals.health) = (0.0, 100.0);
    }

    pub fn hold(&mut self, intents: Intents, seconds: f32) {
        (0..(seconds / STEP).round() as u32).for_each(|_| self.step(intents.clone()));
    }

    pub fn wait(&mut self, seconds: f32) {
        self.hold(Intents::default(), seconds);
    }

    /// The seconds that pass until `done`, if that is within `limit`.
    pub fn until(&mut self, limit: f32, mut done: impl FnMut(&mut Self) -> bool) -> Option<f32> {
        (0..(limit / STEP) as u32).find_map(|step| {
            let finished = done(self);
            self.step(Intents::default());
            finished.then_some(step as f32 * STEP)
        })
    }

    /// One update with these intents, and two more for what follows from it.
    pub fn tap(&mut self, intents: Intents) {
        self.step(intents);
        self.wait(2.0 * STEP);
    }

    pub fn press_use(&mut self) {
        self.tap(Intents { use_pressed: true, ..Intents::default() });
    }

    /// Waits for the card that follows a wrong answer, and closes it.
    pub fn pass_the_lesson(&mut self) {
        self.until(3.0, |rig| rig.screen() == Screen::Lesson).expect("a lesson");
        self.wait(0.5);
        self.tap(Intents { confirm: true, ..Intents::default() });
    }

    /// Answers at the first lock of a kind, `off` away from right, and waits for the verdict to go.
    pub fn answer(&mut self, kind: Kind, off: i64) {
        let lock = self.approach(kind);
        self.press_use();
        let answer = self.play().question(lock).key.whole().unwrap() + off;
        self.type_text(&format!("{answer}\n"));
        self.until(3.0, |rig| rig.screen() != Screen::Question).expect("the dialog closes");
        self.wait(0.5);
    }

    /// Some updates with whatever has been pressed on the game's devices.
    pub fn run(&mut self, updates: u32) {
        (0..updates).for_each(|_| self.step_with_devices());
    }

    pub fn fire(&mut self) {
        self.tap(Intents { fire_pressed: true, fire_held: true, ..Intents::default() });
    }

    pub fn last_level(&mut self) -> u32 {
        self.play().content.last_level()
    }

    pub fn screen(&mut self) -> Screen {
        self.session().screen()
    }

    pub fn campaign(&mut self) -> &Campaign {
        self.session().mode().unwrap()
    }

    pub fn health(&mut self) -> f32 {
        self.play().run.vitals.health
    }

    pub fn position(&mut self) -> Point {
        self.play().world.player.feet.at
    }

    pub fn move_to(&mut self, place: Vector3<f32>) {
        let body = self.play().world.player.body;
        self.scene().graph[body].set_position(place);
        self.wait(0.1);
    }

    pub fn aim_at(&mut self, target: Vector3<f32>) {
        let pose = &mut self.play().world.player;
        let offset = target - pose.eye;
        pose.heading = on_floor(offset).heading();
        pose.pitch = (-offset.y).atan2(on_floor(offset).length());
    }

    /// Stands before the first lock of a kind that is on the floor.
    pub fn approach(&mut self, kind: Kind) -> Lock {
        let world = &self.play().world;
        let lock = *world.locks.iter().find(|l| l.usable.kind == kind && l.height < 0.1).unwrap();
        let centre = world.plan.grid.centre(world.plan.grid.cell_at(lock.usable.at));
        self.move_to(at_height(centre, 0.0));
        lock
    }

    /// The middle of the first cell of the longest straight lane, and the way along it.
    pub fn lane(&mut self) -> (Point, Point) {
        let plan = &self.play().world.plan;
        let free = |cell: &Cell| plan.grid.is_open(*cell) && !plan.has_platform(*cell);
        let length = |&(cell, side): &(Cell, Side)| {
            std::iter::successors(Some(cell), |cell| Some(cell.beside(side)))
                .take_while(free)
                .count()
        };
        let starts =
            plan.grid.open_cells().flat_map(|cell| Side::iter().map(move |side| (cell, side)));
        let (cell, side) = starts.max_by_key(length).unwrap();
        (plan.grid.centre(cell), side.step())
    }

    /// Two places 7.5 m apart with a wall between them.
    pub fn across_a_wall(&mut self) -> (Point, Point) {
        let plan = &self.play().world.plan;
        let bare = |cell| {
            let no_prop = plan.props.iter().all(|prop| plan.grid.cell_at(prop.at) != cell);
            plan.grid.is_open(cell) && !plan.is_taken(cell) && no_prop
        };
        let between =
            |&c: &Cell| !plan.grid.is_open(c) && bare(c.offset(-1, 0)) && bare(c.offset(1, 0));
        let wall = plan.grid.centre(plan.grid.open.cells().find(between).unwrap());
        (wall - Point::new(3.75, 0.0), wall + Point::new(3.75, 0.0))
    }

    /// Adds an entity by name, with its plain habits. `change` adjusts its script first.
    pub fn spawn(
        &mut self,
        name: &str,
        at: Point,
        change: impl FnOnce(&mut Entity),
    ) -> Handle<Node> {
        let was_classic = std::mem::replace(&mut self.play().run.classic, true);
        let body = self.spawn_wired(name, at, change);
        let graph = &mut self.scene().graph;
        graph.find_by_name(body, "Rule").map(|(rule, _)| rule).inspect(|&it| graph.remove_node(it));
        self.play().run.classic = was_classic;
        body
    }

    /// Like [`Rig::spawn`], with its rule.
    pub fn spawn_wired(
        &mut self,
        name: &str,
        at: Point,
        change: impl FnOnce(&mut Entity),
    ) -> Handle<Node> {
        let content = self.play().content.clone();
        let kind = content.entities.iter().position(|e| *e.script.name == name).expect(name);
        let (heading, root) = ((self.position() - at).heading(), self.play().world.root);
        let prefab = content.entities[kind].prefab.clone().unwrap();
        let body =
            prefab.instantiate_at(self.scene(), at_height(at, 0.0), UnitQuaternion::identity());
        self.scene().graph.link_nodes(body, root);
        let entity = self.scene().graph.try_get_script_of_mut::<Entity>(body).unwrap();
        entity.place(kind, heading);
        change(entity);
        self.wait(3.0 * STEP);
        body
    }

    pub fn foe(&mut self, body: Handle<Node>) -> Option<Foe> {
        self.play().world.foe(body).copied()
    }

    /// Puts a fresh item in the player's hand, as a chest would give it.
    pub fn equip(&mut self, name: &str) {
        let play = self.play();
        let item = play.content.items.iter().position(|e| *e.script.name == name).expect(name);
        play.run.inventory.add(play.content.fresh(item)).unwrap();
        let slot =
            play.run.inventory.slots().iter().position(|s| s.is_some_and(|s| s.item == item));
        self.step(Intents { slot, ..Intents::default() });
        self.wait(0.4);
    }

    pub fn status(&mut self) -> serde_json::Value {
        let mut game = std::mem::take(self.game());
        let status = backrooms::host::status::status(&mut game, self.ui());
        *self.game() = game;
        status
    }

    /// What a text widget says, or nothing if it is hidden.
    pub fn text(&mut self, name: &str) -> String {
        self.status()["texts"][name].as_str().unwrap_or_default().into()
    }

    pub fn shows(&mut self, name: &str) -> bool {
        self.status()["widgets"].get(name).is_some()
    }

    pub fn has_toast(&mut self, part: &str) -> bool {
        self.campaign().hud.toasts().any(|toast| toast.contains(part))
    }

    /// Tells the session of a press, as the window's events do.
    pub fn arm(&mut self) {
        self.with_devices(|_, session, ui| session.pressed(ui));
    }

    /// A key that the window repeats because it is held.
    pub fn repeat_key(&mut self, button: KeyCode, text: &str) {
        let (state, text) = (ButtonState::Pressed, text.into());
        self.ui().process_os_event(&OsEvent::KeyboardInput { button, state, text });
    }

    /// Types into the UI, all within one frame. A line break is Enter.
    pub fn type_text(&mut self, text: &str) {
        for typed in text.chars() {
            self.arm();
            let key = if typed == '\n' { KeyCode::Enter } else { KeyCode::Unknown };
            self.repeat_key(key, &typed.to_string());
        }
        self.wait(3.0 * STEP);
    }

    pub fn middle_of(&mut self, name: &str) -> Vector2<f32> {
        let shown = |it: &&fyrox::gui::UiNode| it.name() == name && it.is_globally_visible();
        self.ui().linear_iter().find(shown).expect(name).screen_bounds().center()
    }

    /// What a finger does to a widget, in the next update.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, name: &str) {
        let at = self.middle_of(name);
        self.game().devices.news.contacts.push(Contact { id, phase, at });
    }

    pub fn with_devices<R>(
        &mut self,
        call: impl FnOnce(&mut Devices, &mut Session, &UserInterface) -> R,
    ) -> R {
        let mut game = std::mem::take(self.game());
        let mut devices = std::mem::take(&mut game.devices);
        let result = call(&mut devices, game.session().unwrap(), self.ui());
        game.devices = devices;
        *self.game() = game;
        result
    }

    /// A finger on the glass, as the window reports it, and the updates that follow.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Vector2<f32>) {
        self.with_devices(|devices, session, ui| {
            devices.feel(Contact { id, phase, at }, session, ui)
        });
        self.run(3);
    }

    /// Waits until a press would not be taken for the second half of the last.
    pub fn until_ready(&mut self) {
        while !self.with_devices(|devices, session, ui| devices.guard.is_ready(session.offer(ui))) {
            self.wait(STEP);
        }
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.ui().set_screen_size(Vector2::new(width, height));
        self.wait(0.1);
    }

    pub fn bounds(&mut self, name: &str) -> fyrox::core::math::Rect<f32> {
        let [x, y, width, height] =
            serde_json::from_value(self.status()["widgets"][name].clone()).expect(name);
        fyrox::core::math::Rect::new(x, y, width, height)
    }

    pub fn escape(&mut self) {
        self.tap(Intents { back: true, ..Intents::default() });
    }

    pub fn go_down_a_level(&mut self) {
        let level = self.play().run.level;
        self.answer(Kind::Exit, 0);
        self.until(5.0, |rig| rig.play().run.level > level || rig.screen() == Screen::Escaped)
            .unwrap();
        self.wait(0.1);
    }

    pub fn click(&mut self, name: &str) {
        self.until_ready();
        self.arm();
        self.touch(0, TouchPhase::Started, name);
        self.touch(0, TouchPhase::Ended, name);
        self.wait(4.0 * STEP);
    }
}
