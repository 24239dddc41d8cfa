//! The state that scripts share: the run, and the level that it is on.

use crate::drawing::Stage;
use crate::input::settings::Settings;
use crate::input::Intents;
use crate::world::content::Content;
use crate::world::prelude::*;
use crate::world::trial::{Aids, Entrance};
use classroom::homework::{Comfort, Homework};
use maths::learning::{Course, Learner, Quiz};
use maths::number::Currency;
use rules::ai::mind::State;
use rules::ai::noise::Noise;
use rules::ai::walking::{Footing, Terrain};
use rules::display::flashes::Flashes;
use rules::level::lighting::LightMap;
use rules::level::plan::Plan;
use rules::player::inventory::Inventory;
use rules::player::reach::{Kind, Usable};
use rules::player::vitals::Vitals;
use rules::progress::{Pupil, Tally};
use rules::seed::{stream, Concern, Stream};
use std::rc::Rc;

pub struct Play {
    pub content: Rc<Content>,
    pub settings: Settings,
    /// Where the questions come from.
    pub course: Course,
    /// The course is a teacher's, from a link or the command line.
    pub(crate) class: bool,
    /// A link's, for this visit. With none, it is the one in the settings.
    pub(crate) currency: Option<Currency>,
    /// Whatever would flash asks here first.
    pub flashes: Flashes,
    pub run: Run,
    pub world: World,
    pub intents: Intents,
    pub events: Vec<Event>,
    /// While set, no script runs and no body moves.
    pub frozen: bool,
    /// The player has moved, looked or pressed something in play. Until then nothing hunts them.
    pub has_control: bool,
    /// Asks the `Maze` script to build the run's level afresh.
    pub needs_building: bool,
    pub stage: Stage,
    /// Draws what nobody has chosen, such as a new run's seed. A replay has it seeded again.
    pub(crate) luck: Stream,
    /// What the link has switched off for this visit.
    pub(crate) comfort: Comfort,
    /// The homework that this run is, and whose.
    pub(crate) homework: Option<(Homework, Pupil)>,
    /// False where the mode opens the locks, and the use key does not.
    pub(crate) opens_locks: bool,
    pub aids: Aids,
    pub(crate) entrance: Option<Entrance>,
    /// Where the player stood before the level was built again.
    pub(crate) standing: Option<Pose>,
    /// The game's web page, for a challenge's link.
    pub(crate) address: Option<String>,
}

/// What lasts from one level to the next.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub seed: u64,
    pub level: u32,
    pub maths: bool,
    pub vitals: Vitals,
    pub inventory: Inventory,
    pub tally: Tally,
    pub learner: Learner,
    /// A level's rooms, rules and all else of its own are left out.
    pub classic: bool,
    /// Since the run was last opened or tried again.
    pub(crate) has_seen_examiner: bool,
    /// By their places in the catalogue.
    pub perks: Vec<usize>,
    /// On this level, since the run was last opened.
    pub deaths: u32,
    /// Answers, plates and puzzle moves since then.
    pub moves: u32,
    /// Seals solved since then.
    pub seals: u32,
    /// Health that entities have taken since then.
    pub harm: f32,
}

/// Something that the use key acts on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lock {
    pub node: Handle<Node>,
    pub usable: Usable,
    /// The height of its base.
    pub height: f32,
    /// Chooses its questions. For a pickup, it is the item's place in the catalogue.
    pub number: u32,
}

/// What the player's body is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub body: Handle<Node>,
    pub feet: Footing,
    pub eye: Vector3<f32>,
    pub heading: f32,
    /// Radians below level.
    pub pitch: f32,
    /// Radians through the cycle of two steps.
    pub stride: f32,
    /// Speed as a share of walking speed.
    pub pace: f32,
    /// Low and slow, with steps that nothing hears.
    pub is_creeping: bool,
    /// Inside a hiding place.
    pub is_hidden: bool,
}

impl Pose {
    /// The heading and the pitch at which it would look at a place.
    pub(crate) fn bearing(&self, place: Vector3<f32>) -> (f32, f32) {
        let way = place - self.eye;
        (on_floor(way).heading(), (-way.y).atan2(on_floor(way).length()))
    }

    pub fn aim(&self) -> Vector3<f32> {
        at_height(Point::from_heading(self.heading) * self.pitch.cos(), -self.pitch.sin())
    }
}

/// A living entity, as others meet it.
#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub body: Handle<Node>,
    /// Its place in the catalogue. One that a level or a room brings comes after them all.
    pub kind: usize,
    /// The middle of its body.
    pub centre: Vector3<f32>,
    pub heading: f32,
    pub health: f32,
    pub state: State,
    /// Nothing stands between its eyes and the player's.
    pub exposed: bool,
    /// What its wiring makes it do now, and what that watches for.
    pub urges: rules::ai::urges::Urges,
    pub notices: super::habits::Stimuli,
}

impl Foe {
    pub fn is_hunting(&self) -> bool {
        matches!(self.state, State::Chase | State::Attack)
    }
}

/// One level, as it is now.
pub struct World {
    /// Holds every node of the level.
    pub root: Handle<Node>,
    pub(crate) settling: Option<super::level::SettlingBody>,
    pub plan: Plan,
    /// The cells that a wanderer may choose.
    pub thoroughfares: rules::level::grid::Grid,
    pub terrain: Terrain,
    pub light: LightMap,
    pub quiz: Quiz,
    pub player: Pose,
    pub foes: Vec<Foe>,
    /// Killed entities by kind, with the seconds until each is back.
    pub returning: Vec<(usize, f32)>,
    /// What is still locked, or lying on the floor.
    pub locks: Vec<Lock>,
    /// What the use key would act on now, and how full its bar is with maths off.
    pub in_reach: Option<(Lock, f32)>,
    /// What can be heard in this update. Noises made now are heard in the next.
    pub noises: Vec<Noise>,
    pub new_noises: Vec<Noise>,
    /// What the prompt and the dialog call a lock that is no chest, exit or pickup: "Unlock the gate".
    pub(crate) labels: Vec<(Handle<Node>, String)>,
    /// A line that the HUD keeps showing, such as a level's rule or the time that is left.
    pub(crate) banner: String,
    /// The picture for the jumpscare that has just been set off, in place of a generated face.
    pub(crate) scare_face: Option<TextureResource>,
    /// The prefab of the entity that last hurt the player, unless something else has since.
    pub caught_by: Option<ModelResource>,
    pub(crate) parts: crate::world::kit::Parts,
    pub habits: super::habits::Habits,
    pub maths: super::scoring::Maths,
    pub hiding: crate::world::kit::Hiding,
    pub reverb: Option<crate::world::sound::Reverb>,
    /// How far the music and the level's loops have fallen away, from 0 to 1.
    pub silence: f32,
    /// How far into their routes the ghosts are.
    pub race_seconds: f32,
    pub minds: Stream,
    /// For what is only seen or heard, so that it never changes the play.
    pub effects: Stream,
}

impl World {
    /// A world with nothing in it yet.
    pub fn new(seed: u64, level: u32) -> Self {
        Self {
            root: Handle::NONE,
            settling: None,
            plan: Plan::default(),
            thoroughfares: Default::default(),
            terrain: Terrain::default(),
            light: LightMap::default(),
            quiz: Quiz::new(seed, level),
            player: Pose::default(),
            foes: Vec::new(),
            returning: Vec::new(),
            locks: Vec::new(),
            in_reach: None,
            noises: Vec::new(),
            new_noises: Vec::new(),
            labels: Vec::new(),
            banner: String::new(),
            scare_face: None,
            caught_by: None,
            parts: Default::default(),
            habits: Default::default(),
            maths: Default::default(),
            hiding: Default::default(),
            reverb: None,
            silence: 0.0,
            race_seconds: 0.0,
            minds: stream(seed, level, Concern::Minds),
            effects: stream(seed, level, Concern::Effects),
        }
    }

    pub(crate) fn label(&self, lock: Lock) -> Option<&str> {
        self.labels.iter().find(|(node, _)| *node == lock.node).map(|(_, label)| label.as_str())
    }

    pub fn is_locked(&self, node: Handle<Node>) -> bool {
        self.locks.iter().any(|lock| lock.node == node)
    }

    /// The lock's own script sees this and opens.
    pub fn unlock(&mut self, node: Handle<Node>) {
        self.locks.retain(|lock| lock.node != node);
        self.in_reach = None;
    }

    pub fn exit(&self) -> Option<Lock> {
        self.locks.iter().copied().find(|lock| lock.usable.kind == Kind::Exit)
    }

    pub fn foe(&self, body: Handle<Node>) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.body == body)
    }
}

impl Play {
    pub fn new(content: Content, stage: Stage) -> Self {
        Self {
            content: Rc::new(content),
            settings: Settings::default(),
            course: Course::default(),
            class: false,
            currency: None,
            flashes: Flashes::default(),
            run: Run::default(),
            world: World::new(0, 0),
            intents: Intents::default(),
            events: Vec::new(),
            frozen: true,
            has_control: false,
            needs_building: false,
            stage,
            luck: stream(0, 0, Concern::Effects),
            comfort: Comfort::default(),
            homework: None,
            opens_locks: false,
            aids: Aids::default(),
            entrance: None,
            standing: None,
            address: None,
        }
    }

    /// Lays the link's choices over the settings. True if that has changed them. Only changes to
    /// the settings are saved, and these never change, so they are never saved.
    pub(crate) fn impose_comfort(&mut self) -> bool {
        let (Comfort { no_jumpscares, no_entities, no_guns, .. }, own) =
            (self.comfort, &mut self.settings);
        let before = [own.jumpscares, own.peaceful, own.no_guns];
        own.jumpscares &= !no_jumpscares;
        own.peaceful |= no_entities;
        own.no_guns |= no_guns;
        before != [own.jumpscares, own.peaceful, own.no_guns]
    }

    /// Puts the homework's questions in force, if this run is one.
    pub(crate) fn set_homework_course(&mut self) {
        if let Some((homework, _)) = &self.homework {
            self.course = homework.dealt();
        }
    }

    pub(crate) fn fresh_seed(&mut self) -> u64 {
        crate::base::seed_from(&mut self.luck)
    }

    /// A player with a body and nothing else, in a maze that the mode builds.
    pub(crate) fn begin_walk(&mut self, seed: u64, level: u32) {
        let vitals = Vitals::new(self.content.player.limits());
        (self.run, self.opens_locks) = (Run { seed, level, vitals, ..Run::default() }, false);
    }

    /// A run of the campaign, with its items and its locks.
    pub fn begin_run(&mut self, seed: u64, level: u32, maths: bool) {
        self.begin_walk(seed, level);
        for stack in self.content.starting_items() {
            // Starters beyond the ninth have no slot to go in.
            let _ = self.run.inventory.add(stack);
        }
        (self.run.maths, self.opens_locks, self.needs_building) = (maths, true, true);
    }

    pub fn toast(&mut self, text: impl Into<String>, tone: Tone) {
        self.events.push(Event::Toast(self.content.reword(&text.into()), tone));
    }

    pub fn sound(&mut self, clip: &Clip, at: Option<Vector3<f32>>, gain: f32) {
        self.events.extend((**clip).clone().map(|clip| Event::Sound { clip, at, gain }));
    }

    /// An attack on the player. True if it landed.
    pub fn attack_player(&mut self, damage: f32, from: Point) -> bool {
        let damage = damage * self.perks().factor(crate::world::perks::Boon::DamageTaken);
        let landed = self.run.vitals.suffer_attack(damage * self.world.parts.factors.harm);
        if landed {
            self.world.caught_by = None;
            self.events.push(Event::Hurt { from: Some(from) });
        }
        landed
    }
}
