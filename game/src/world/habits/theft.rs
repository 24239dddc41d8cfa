//! Taking the player's item to a nest, and giving it back.

use super::take_den;
use crate::world::items::take;
use crate::world::kit::{listeners, Inbox, Targets};
use crate::world::level::{backed, Stamp, CHEST_GAP};
use crate::world::prelude::*;
use rules::level::plan::Spot;
use rules::player::inventory::Stack;

/// Steps from the theft to the nest.
const NEST_STEPS: u32 = 4;
/// Metres from the middle of the nest's cell that count as being there.
const THERE: f32 = 1.5;
/// Seconds after which a thief that has not found its way is taken to have.
const LONGEST: f32 = 20.0;

script! {
    /// An effect: the entity takes the item that the player holds, once, and runs to a nest with
    /// it. What is not won back returns at the exit. It needs maths to be on.
    #[type_uuid(id = "f05a3c72-8e91-4b6d-a2f4-6c19d7e50b38")]
    pub struct Steal {
        /// The nodes whose scripts are set off while it carries the item.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// Appears against a wall as it arrives, facing +z.
        #[reflect(tag = "needs Hoard")]
        pub nest: Prefab,
        unsaved { inbox: Inbox, has_stolen: bool, flight: Option<Flight> }
    }
}

#[derive(Clone, Copy, Debug)]
struct Flight {
    body: Handle<Node>,
    nest: Spot,
    model: Handle<Node>,
    seconds: f32,
}

impl Steal {
    fn update(&mut self, tick: &mut Tick) {
        if self.inbox.is_set_off() && !self.has_stolen && tick.play.run.maths {
            self.flight = self.snatch(tick);
            self.has_stolen = self.flight.is_some();
        }
        let Some(flight) = &mut self.flight else { return };
        flight.seconds += tick.dt;
        let Flight { body, nest, model, seconds } = *flight;
        let goal = tick.play.world.plan.grid.centre(nest.cell);
        let has_arrived = on_floor(tick.position()).distance(goal) < THERE || seconds > LONGEST;
        match tick.life(body) {
            Some(life) if !has_arrived => return life.handling.errand = Some(goal.into()),
            Some(life) => {
                life.handling.errand = None;
                self.build(tick, nest);
            }
            None => give_back(tick, Some(tick.node)),
        }
        self.flight = None;
        tick.remove(model);
        tick.signal(&self.targets, false);
    }

    fn snatch(&self, tick: &mut Tick) -> Option<Flight> {
        let (body, at) = (tick.bearer()?, on_floor(tick.position()));
        let mut inventory = tick.play.run.inventory.clone();
        let stack = inventory.surrender()?;
        let nest = take_den(&mut tick.play.world, at, NEST_STEPS)?;
        tick.play.run.inventory = inventory;
        tick.play.world.habits.stolen.push((tick.node, stack));
        let name = tick.play.content.items[stack.item].script.name.to_string();
        tick.play.toast(format!("It has taken your {name}. Follow it!"), Tone::Bad);
        tick.signal(&self.targets, true);
        Some(Flight { body, nest, model: show(tick, tick.node, stack), seconds: 0.0 })
    }

    fn build(&self, tick: &mut Tick, spot: Spot) {
        let (grid, stamp) = (&tick.play.world.plan.grid, Stamp::new(&self.nest));
        let (at, heading) = backed(grid, spot, &stamp, CHEST_GAP + 0.5);
        let (thief, root) = (tick.node, tick.spawn(&self.nest, at, turned(heading)));
        let found = tick.scene.graph.find(root, &mut |node| node.has_script::<Hoard>());
        let Some((hoard, _)) = found else { return };
        let mut stolen = tick.play.world.habits.stolen.iter_mut();
        let Some((holder, stack)) = stolen.find(|(holder, _)| *holder == thief) else { return };
        let stack = *stack;
        *holder = hoard;
        let (model, kind) =
            (show(tick, hoard, stack), tick.bearer().and_then(|it| tick.prefab_of(it)));
        if let Some(script) = tick.script_in::<Hoard>(hoard) {
            script.held = Some((kind, model));
        }
    }
}

script! {
    /// An effect, for a nest: it gives back what was stolen, which lies at this node until then.
    #[type_uuid(id = "4c8e92b0-d7a3-4165-8b9f-2f60c5e1a7d4")]
    pub struct Hoard {
        /// Is shown only while it holds something.
        #[reflect(tag = "optional")]
        pub beacon: Part,
        unsaved { inbox: Inbox, held: Option<(Option<ModelResource>, Handle<Node>)> }
    }
}

impl Hoard {
    fn update(&mut self, tick: &mut Tick) {
        let is_set_off = self.inbox.is_set_off();
        if let Some((thief, model)) = self.held.take_if(|_| is_set_off) {
            tick.play.events.extend(thief.map(Event::Outwitted));
            tick.remove(model);
            tick.show(*self.beacon, false);
            give_back(tick, Some(tick.node));
        }
    }
}

listeners!(Steal, Hoard);

fn show(tick: &mut Tick, on: Handle<Node>, stack: Stack) -> Handle<Node> {
    let prefab = tick.play.content.items[stack.item].prefab.clone();
    tick.spawn_under(on, &prefab, Vector3::zeros(), UnitQuaternion::identity())
}

/// What one node holds, or all.
fn give_back(tick: &mut Tick, holder: Option<Handle<Node>>) {
    let stolen = &mut tick.play.world.habits.stolen;
    let due = Vec::from_iter(stolen.extract_if(.., |(own, _)| holder.is_none_or(|it| it == *own)));
    due.into_iter().for_each(|(_, stack)| take(tick, stack));
}

/// For the exit, as it opens.
pub(crate) fn return_stolen(tick: &mut Tick) {
    give_back(tick, None);
}
