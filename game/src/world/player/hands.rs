//! What the player holds.

use crate::drawing::Tint;
use crate::world::art::ItemClips;
use crate::world::items::{leave_on_floor, Behaviour, Item};
use crate::world::prelude::*;
use rules::player::inventory::{Refusal, Stack};

/// The held item's opacity while a seal's words lie behind it, and the seconds of a whole fade.
const FAINT: f32 = 0.22;
const FADING: f32 = 0.25;

script! {
    /// Shows the active item, and uses or drops it.
    #[type_uuid(id = "a8a98a38-fb19-459c-8ec5-9964e3540c83")]
    pub struct Hands {
        /// The node under the camera where the item is held. It is drawn in front of the world.
        pub hand: Part,
        /// Seconds that it takes to raise an item.
        #[reflect(min_value = 0.01, max_value = 2.0, step = 0.05)]
        pub raise_time: Tunable<f32>,
        /// Metres that the hand swings while walking.
        #[reflect(min_value = 0.0, max_value = 0.1, step = 0.002)]
        pub sway: Tunable<f32>,
        /// Played on pulling the trigger of an empty weapon.
        pub empty_sound: Clip,
        /// Played on dropping an item.
        pub drop_sound: Clip,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    /// Where the prefab has the hand.
    rest: Option<(Vector3<f32>, UnitQuaternion<f32>)>,
    item: Option<usize>,
    /// Guns were off when it was raised.
    no_guns: bool,
    viewmodel: Handle<Node>,
    muzzle: Handle<Node>,
    /// Seconds until the item can be used again.
    cooldown: f32,
    /// Seconds for which a click that came a little early still counts.
    clicked: f32,
    /// A trigger that is held must be let go before it works another item.
    needs_release: bool,
    lowered: f32,
    kick: f32,
    /// How far the hand trails behind a turn.
    trail: Vector2<f32>,
}

impl Hands {
    fn update(&mut self, tick: &mut Tick) {
        let (intents, inventory) = (&tick.play.intents, &mut tick.play.run.inventory);
        inventory.scroll(intents.scroll);
        if let Some(slot) = intents.slot {
            inventory.select(slot);
        }
        let is_hidden = tick.play.world.player.is_hidden;
        if intents.drop && !is_hidden {
            self.drop_held(tick);
        }
        let held = tick.play.run.inventory.held();
        let no_guns = tick.play.content.has_no_guns();
        let switched = std::mem::replace(&mut self.state.no_guns, no_guns) != no_guns;
        if switched || held.map(|stack| stack.item) != self.state.item {
            self.raise(tick, held);
        }
        self.state.cooldown -= tick.dt;
        if is_hidden {
            (self.state.clicked, self.state.needs_release) = (0.0, true);
        } else if let Some(stack) = held {
            let content = tick.play.content.clone();
            self.work_trigger(tick, stack, &content.items[stack.item].script);
        }
        self.pose(tick);
    }

    fn drop_held(&self, tick: &mut Tick) {
        match tick.play.run.inventory.drop_held() {
            Ok(stack) => {
                leave_on_floor(tick, stack);
                tick.play.sound(&self.drop_sound, None, 0.8);
            }
            Err(Refusal::Endless) => tick.play.toast("You cannot drop this one", Tone::Plain),
            Err(Refusal::NothingHeld) => {}
        }
    }

    fn raise(&mut self, tick: &mut Tick, held: Option<Stack>) {
        let state = &mut self.state;
        tick.remove(state.viewmodel);
        state.item = held.map(|stack| stack.item);
        let prefab = state.item.and_then(|item| tick.play.content.items[item].prefab.clone());
        state.viewmodel =
            tick.spawn_under(*self.hand, &prefab, Vector3::zeros(), UnitQuaternion::identity());
        state.muzzle =
            tick.script_in::<Item>(state.viewmodel).map_or(Handle::NONE, |item| *item.muzzle);
        (state.lowered, state.cooldown, state.clicked) = (1.0, *self.raise_time, 0.0);
        state.needs_release = true;
        if let Some(clips) = tick.script_in::<ItemClips>(state.viewmodel) {
            clips.raised();
        }
    }

    fn work_trigger(&mut self, tick: &mut Tick, stack: Stack, item: &Item) {
        let (state, intents) = (&mut self.state, &tick.play.intents);
        state.needs_release &= intents.fire_held && !intents.fire_pressed;
        state.clicked = if intents.fire_pressed { 0.2 } else { state.clicked - tick.dt };
        let holding = *item.automatic && intents.fire_held && !state.needs_release;
        if state.cooldown > 1e-4 || !(holding || state.clicked > 0.0) {
            return;
        }
        (state.clicked, state.cooldown) = (0.0, *item.interval);
        if stack.is_empty() {
            state.needs_release = true;
            tick.play.sound(&self.empty_sound, None, 0.8);
            tick.play.toast(format!("{} is empty", *item.name), Tone::Bad);
        } else if item.activate(tick, state.muzzle) {
            let ammo = if *item.behaviour == Behaviour::Cone { *item.interval } else { 1.0 };
            tick.play.run.inventory.spend(ammo);
            tick.play.run.tally.shots += 1;
            if let Some(clips) = tick.script_in::<ItemClips>(state.viewmodel) {
                clips.fired();
            }
            state.kick = (state.kick + *item.recoil / 4.0).min(2.0);
            tick.play.world.player.pitch -= item.recoil.to_radians() * 0.2;
        }
    }

    fn pose(&mut self, tick: &mut Tick) {
        let (state, pose, dt) = (&mut self.state, tick.play.world.player, tick.dt);
        state.lowered = approach(state.lowered, f32::from(pose.is_hidden), dt / *self.raise_time);
        state.kick *= (-11.0 * dt).exp();
        state.trail =
            (state.trail + Vector2::from(tick.play.intents.look) * 0.12) * (-9.0 * dt).exp();
        state.trail = state.trail.cap_magnitude(0.04);
        let opacity =
            if tick.play.open_seal().is_some_and(|it| it.is_behind_hand) { FAINT } else { 1.0 };
        Tint::change(&mut tick.scene.graph, *self.hand, |tint| {
            (tint.in_front, tint.opacity) = (true, approach(tint.opacity, opacity, dt / FADING))
        });
        let Some(hand) = tick.part(*self.hand) else {
            return;
        };
        let shows = !pose.is_hidden || state.lowered < 1.0;
        if hand.visibility() != shows {
            hand.set_visibility(shows);
        }
        let own = hand.local_transform();
        let (rest, facing) = *state.rest.get_or_insert((**own.position(), **own.rotation()));
        let swing =
            Vector3::new(pose.stride.cos(), -pose.stride.sin().abs(), 0.0) * *self.sway * pose.pace;
        let drop = state.lowered * state.lowered * 0.3;
        let moved = Vector3::new(state.trail.x, state.trail.y - drop, -state.kick * 0.06);
        hand.set_position(rest + swing + moved);
        let tilt = Vector3::x() * (state.lowered * 0.6 - state.kick * 0.16);
        hand.set_rotation(UnitQuaternion::new(tilt) * facing);
    }
}

updated!(Hands);
