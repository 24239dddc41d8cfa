//! What each behaviour does when the trigger is pulled.

use super::{launch, Behaviour, Item, Owner, Puff};
use crate::world::perks::Boon;
use crate::world::physics::{cast, is_clear};
use crate::world::prelude::*;
use rules::ai::noise::Noise;
use rules::player::inventory::Supply;

/// Metres by which a cone reaches past its edge, for the width of a body.
const BODY_RADIUS: f32 = 0.5;

impl Item {
    /// Uses the item once. False if nothing was spent.
    pub fn activate(&self, tick: &mut Tick, muzzle: Handle<Node>) -> bool {
        let pose = tick.play.world.player;
        let hits_plate = *self.behaviour != Behaviour::Heal && tick.play.shoot_plate();
        match *self.behaviour {
            _ if hits_plate => {}
            Behaviour::Hitscan => self.shoot(tick),
            Behaviour::Cone => self.burn(tick, muzzle),
            Behaviour::Projectile => {
                // From the eye, and not the muzzle, which may be inside a wall.
                let from = pose.eye - Vector3::y() * 0.12;
                launch(
                    tick,
                    &self.projectile,
                    from,
                    pose.aim(),
                    Owner::Player,
                    *self.damage,
                    *self.range,
                );
            }
            Behaviour::Heal if tick.play.run.vitals.heal() => {
                tick.play.toast("Fully healed", Tone::Good)
            }
            Behaviour::Heal => {
                tick.play.toast("Already at full health", Tone::Plain);
                return false;
            }
        }
        tick.spawn_under(muzzle, &self.flash, Vector3::zeros(), UnitQuaternion::identity());
        tick.play.sound(&self.sound, None, 0.8);
        let carries = *self.noise * tick.play.perks().factor(Boon::ShotNoise);
        let noise = Noise { source: pose.feet, carries, flash: self.flash.is_some() };
        tick.play.world.new_noises.push(noise);
        // A plate costs no ammo. The starter has none to lose, and so keeps its kick.
        !hits_plate || *self.starter
    }

    fn shoot(&self, tick: &mut Tick) {
        let world = &mut tick.play.world;
        let stray = Point::from_heading(world.minds.gen_range(0.0..std::f32::consts::TAU))
            * (self.spread.to_radians().tan() * world.minds.gen::<f32>());
        let way = pointing(world.player.aim()) * Vector3::new(stray.x, stray.z, 1.0);
        let alive = |body| world.foe(body).is_some();
        let eye = world.player.eye;
        let impact = cast(&tick.scene.graph, eye, way, *self.range, alive);
        let length = impact.map_or(*self.range, |impact| impact.distance);
        let is_marked = tick.shoot_switch(eye, way, length).is_some();
        let Some(impact) = impact.filter(|_| !is_marked) else { return };
        if let Some(body) = impact.body {
            tick.hit(body, *self.damage);
        }
        let mark = if impact.body.is_some() { &self.wound } else { &self.impact };
        tick.spawn(mark, impact.at, pointing(impact.normal));
    }

    fn burn(&self, tick: &mut Tick, muzzle: Handle<Node>) {
        let (eye, aim) = (tick.play.world.player.eye, tick.play.world.player.aim());
        let seconds = match tick.play.run.inventory.held().map(|stack| stack.supply) {
            Some(Supply::Ammo(fuel)) => fuel.min(*self.interval),
            _ => *self.interval,
        };
        for foe in tick.play.world.foes.clone() {
            let offset = foe.centre - eye;
            let along = offset.dot(&aim);
            let width = along * self.spread.to_radians().tan() + BODY_RADIUS;
            if (0.0..=*self.range).contains(&along)
                && (offset - aim * along).norm() <= width
                && is_clear(&tick.scene.graph, eye, foe.centre)
            {
                tick.hit(foe.body, *self.damage * seconds);
            }
        }
        let room = cast(&tick.scene.graph, eye, aim, *self.range, |_| false)
            .map_or(*self.range, |i| i.distance);
        tick.shoot_switch(eye, aim, room);
        let (from, to) = (tick.position_of(muzzle), eye + aim * (room - 0.3));
        let flame = tick.spawn(&self.projectile, from, pointing(to - from));
        if let Some(puff) = tick.script_in::<Puff>(flame) {
            puff.stop_after((to - from).dot(&aim));
        }
    }
}
