//! Carries out what the rules' director decides: the lamps, the music and the Examiner.

use crate::world::entities::Entity;
use crate::world::level::{hiding_places, start_loop, Ambience};
use crate::world::perks::Boon;
use crate::world::play::Foe;
use crate::world::prelude::*;
use crate::world::sound::MUSIC_BUS;
use rules::ai::director::{Examiner, Pacing, Phase, Struggle};
use rules::level::point::turn;
use rules::seed::Choose;

/// Steps from the player at which the Examiner arrives, and where all of those are in view.
const ARRIVES: [std::ops::RangeInclusive<u32>; 2] = [3..=5, 6..=9];
/// Metres beyond which it has lost the player's part of the maze, and is told again.
const ASTRAY: f32 = 30.0;
/// The same, from a player who is hidden. It prowls near, and does not find them.
const PROWLING: f32 = 8.0;
/// The share of an attack that still hurts after any number of deaths.
const LEAST_HARM: f32 = 0.05;
/// It has been seen once it has been so many metres away or nearer, and so many radians from the
/// middle of the view, for so many seconds in all.
const SEEN_WITHIN: f32 = 16.0;
const IN_VIEW: f32 = 0.55;
const SEEN_FOR: f32 = 0.4;
/// The number of the question for its first visit, far beyond those of a level's locks.
const FIRST_QUESTION: u32 = 100_000;

script! {
    /// Paces a level, and sends its stalker. List its prefab among the level's Extras.
    #[type_uuid(id = "a35c08e9-6b1f-47d2-9c43-f2817d5e0b6a")]
    pub struct Director {
        /// The stalker. Shots only stun it, and a right answer sends it away.
        #[reflect(tag = "needs Entity")]
        pub examiner: Prefab,
        /// Seconds in which nothing happens. Each quiet is up to half as long again.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 1.0)]
        pub quiet: Tunable<f32>,
        /// Seconds over which the lamps fail and the music rises.
        #[reflect(min_value = 1.0, max_value = 120.0, step = 1.0)]
        pub build_up: Tunable<f32>,
        /// Seconds after which the stalker leaves by itself.
        #[reflect(min_value = 1.0, max_value = 600.0, step = 1.0)]
        pub peak: Tunable<f32>,
        /// Seconds over which the lamps come back.
        #[reflect(min_value = 1.0, max_value = 120.0, step = 1.0)]
        pub relief: Tunable<f32>,
        /// Seconds that a shot buys.
        #[reflect(min_value = 0.0, max_value = 120.0, step = 1.0)]
        pub stun: Tunable<f32>,
        /// Seconds that a right answer buys.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 1.0)]
        pub banish: Tunable<f32>,
        /// The share of the lamps' light that is left at the peak.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub lamps: Tunable<f32>,
        /// Metres from the exit within which the stalker leaves the player alone.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 1.0)]
        pub truce: Tunable<f32>,
        /// The share that each death on this level, after the first, takes off the harm that
        /// attacks do.
        #[reflect(min_value = 0.0, max_value = 0.8, step = 0.05)]
        pub mercy: Tunable<f32>,
        /// On its first visit it comes near and stares, but never attacks.
        pub tame_at_first: Tunable<bool>,
        /// A line that is shown as it is first seen.
        #[reflect(tag = "optional")]
        pub hint: Tunable<String>,
        /// Loops, as loud as things are tense.
        #[reflect(tag = "optional")]
        pub music: Clip,
        /// Played from where it arrives.
        #[reflect(tag = "optional")]
        pub bell: Clip,
        unsaved { state: Option<Box<State>> }
    }
}

#[derive(Clone, Debug)]
struct State {
    director: rules::ai::director::Director,
    body: Handle<Node>,
    music: Handle<Node>,
    visits: u32,
    /// Seconds for which it has been in view.
    watched: f32,
    /// The hint is up, or waits behind a seal.
    is_hinting: bool,
    /// How many right answers it has heard of.
    right: u32,
}

impl Director {
    fn update(&mut self, tick: &mut Tick) {
        let mut state = self.state.take().unwrap_or_else(|| self.begin(tick));
        let (run, world) = (&tick.play.run, &tick.play.world);
        let health = run.vitals.health / run.vitals.limits.max_health;
        let struggle = Struggle::new(health, run.deaths, &run.learner);
        let is_answered = std::mem::replace(&mut state.right, world.maths.right) != state.right;
        let exit = world.exit().map(|exit| exit.usable.at.distance(world.player.feet.at));
        let is_truce = tick.play.settings.peaceful || exit.is_none_or(|far| far < *self.truce);
        if run.has_seen_examiner {
            state.director.see();
        }
        // Toasts wait while a seal is open.
        state.is_hinting &= tick.play.open_seal().is_some();
        if state.is_hinting {
            state.director.announce();
        }
        if is_truce {
            state.director.dismiss();
        } else if is_answered {
            state.director.banish();
        }
        let is_answered = is_answered || state.director.is_answered();
        tick.play.world.hiding.question = None;
        // A truce lets the tension fall, but never rise.
        if tick.play.has_control && (!is_truce || state.director.phase() == Phase::Relief) {
            state.director.tick(tick.dt, struggle);
        }
        match state.director.examiner() {
            Examiner::Away => self.dismiss(tick, &mut state, is_answered),
            _ if state.body.is_none() => self.send(tick, &mut state),
            _ => self.handle(tick, &mut state, struggle),
        }
        let tension = if tick.play.settings.peaceful { 0.0 } else { state.director.tension() };
        tick.play.dim_lamps(tick.node, 1.0 - tension * (1.0 - *self.lamps));
        // A silence that a bell breaks is meant to startle.
        let startles = tick.play.settings.jumpscares && !is_truce;
        tick.play.world.silence = state.director.silence() * f32::from(startles);
        if let Some(music) = tick.script_in::<Ambience>(state.music) {
            music.volume = tension;
        }
        self.state = Some(state);
    }

    fn begin(&self, tick: &mut Tick) -> Box<State> {
        let mut pacing = Pacing::default();
        (pacing.quiet, pacing.build_up, pacing.peak) = (*self.quiet, *self.build_up, *self.peak);
        (pacing.relief, pacing.stun) = (*self.relief, *self.stun);
        pacing.banish = *self.banish * tick.play.perks().factor(Boon::BanishTime);
        let director =
            rules::ai::director::Director::new(pacing, tick.play.run.seed, tick.play.run.level);
        self.show_mercy(tick);
        let music = self.music.as_ref().map(|clip| start_loop(tick, clip, MUSIC_BUS, 0.0));
        let (body, music) = (Handle::NONE, music.unwrap_or_default());
        Box::new(State {
            director,
            body,
            music,
            visits: 0,
            watched: 0.0,
            is_hinting: false,
            right: 0,
        })
    }

    fn show_mercy(&self, tick: &mut Tick) {
        let repeats = tick.play.run.deaths.saturating_sub(1);
        let harm = (1.0 - *self.mercy).powf(repeats as f32).max(LEAST_HARM);
        if harm < 1.0 {
            tick.play.world.parts.factors.harm = harm;
            let spared = (100.0 * (1.0 - harm)).round();
            tick.play.toast(format!("Mercy: attacks hurt {spared} % less on this try"), Tone::Good);
        }
    }

    /// Where all that is near is in plain view, it waits for the player to move.
    fn send(&self, tick: &mut Tick, state: &mut State) {
        let world = &mut tick.play.world;
        let hidden = |steps| hiding_places(world, world.thoroughfares.open_cells(), steps);
        let places = ARRIVES.into_iter().map(hidden).find(|it| !it.is_empty()).unwrap_or_default();
        let Some(&at) = world.minds.pick(&places) else { return };
        let (kind, at) = (tick.play.content.entities.len(), at_height(at, 0.0));
        let root = tick.spawn(&self.examiner, at, UnitQuaternion::identity());
        let is_entity = &mut |node: &Node| node.has_script::<Entity>();
        let Some((body, _)) = tick.scene.graph.find(root, is_entity) else { return };
        let unlisted = &mut tick.play.world.parts.unlisted;
        let kind = kind + unlisted.len();
        unlisted.push((*self.examiner).clone());
        if let Some(entity) = tick.script_in::<Entity>(body) {
            entity.place(kind, 0.0);
            // Only this script may bring it back.
            *entity.stays_dead = true;
        }
        tick.play.sound(&self.bell, Some(at), 1.0);
        state.director.announce();
        (state.body, state.visits) = (body, state.visits + 1);
    }

    fn handle(&self, tick: &mut Tick, state: &mut State, struggle: Struggle) {
        let (player, Some(&foe)) = (tick.play.world.player, tick.play.world.foe(state.body)) else {
            return;
        };
        self.notice(tick, state, foe);
        let is_unknown = !tick.play.run.has_seen_examiner;
        let door = tick.play.world.hiding.taken().map(|place| place.front.into());
        let Some(life) = tick.life(state.body) else { return };
        let handling = &mut life.handling;
        let is_new = !std::mem::replace(&mut handling.is_undying, true);
        handling.pace = struggle.speed();
        handling.is_tame = *self.tame_at_first && state.visits == 1;
        let leash = if player.is_hidden { PROWLING } else { ASTRAY };
        if is_new || is_unknown || foe.centre.metric_distance(&player.eye) > leash {
            handling.lure = door.or(Some(player.feet));
        }
        if std::mem::take(&mut handling.was_shot) && state.director.examiner() == Examiner::Hunting
        {
            state.director.shot();
            life.stun(*self.stun);
        }
        let is_stunned = life.is_stunned();
        tick.play.world.parts.foes.stunned = if is_stunned { state.body } else { Handle::NONE };
        if state.director.wants_answer() && tick.play.run.maths && player.is_hidden {
            let name = tick.script_in::<Entity>(state.body).map(|it| it.name.to_string());
            tick.play.world.hiding.question = name.map(|it| (FIRST_QUESTION + state.visits, it));
        }
    }

    /// Nothing is exposed to a player who is hidden, but they see out.
    fn notice(&self, tick: &mut Tick, state: &mut State, foe: Foe) {
        let (pose, grid) = (&tick.play.world.player, &tick.play.world.plan.grid);
        let way = on_floor(foe.centre - pose.eye);
        let is_in_view = way.length() < SEEN_WITHIN
            && turn(pose.heading, way.heading()).abs() < IN_VIEW
            && (foe.exposed || pose.is_hidden && grid.sees(pose.feet.at, on_floor(foe.centre)));
        if !is_in_view || state.watched >= SEEN_FOR {
            return;
        }
        state.watched += tick.dt;
        if state.watched < SEEN_FOR {
            return;
        }
        state.is_hinting = !self.hint.is_empty();
        if state.is_hinting {
            tick.play.toast(self.hint.as_str(), Tone::Bad);
        }
        if !std::mem::replace(&mut tick.play.run.has_seen_examiner, true) || state.is_hinting {
            state.director.announce();
        }
    }

    fn dismiss(&self, tick: &mut Tick, state: &mut State, is_answered: bool) {
        let body = std::mem::take(&mut state.body);
        let Some(life) = tick.life(body) else { return tick.remove(body) };
        life.dismiss();
        if let Some(entity) = tick.script_in::<Entity>(body).filter(|_| is_answered) {
            let news = format!("{} is banished.", *entity.name);
            tick.play.toast(news, Tone::Good);
            tick.outwit(body);
        }
    }
}

updated!(Director);
