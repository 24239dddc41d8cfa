//! Where a level's rooms and entities are, by name, for those who are not playing it.

use super::population::drawn;
use crate::world::content::{script_of, Content};
use crate::world::entities::Entity;
use crate::world::prelude::*;
use maths::learning::{Course, Learner};
use rules::challenges::Lesson;
use rules::level::grid::Cell;
use rules::level::plan::Plot;

#[derive(Clone, Debug)]
pub struct Site<Place> {
    pub name: String,
    pub prefab: Option<ModelResource>,
    pub place: Place,
}

#[derive(Clone, Debug, Default)]
pub struct Sites {
    pub rooms: Vec<Site<Plot>>,
    /// All that are there at the start: drawn for the plan, added by the level, or in a room.
    pub entities: Vec<Site<Cell>>,
}

impl Content {
    /// As a newcomer to `course` finds them. The error is a line for the user.
    pub fn sites(
        &self,
        course: &Course,
        classic: bool,
        seed: u64,
        number: u32,
    ) -> Result<Sites, String> {
        let (level, plan) = (self.level(number)?, self.plan_as(seed, number, classic)?);
        let own = match classic {
            true => Default::default(),
            false => level.own.for_lesson(Lesson::new(seed, number, course, &Learner::default())),
        };
        let plots = own.plots(&plan, seed, number);
        let kinds = Vec::from_iter(self.entities.iter().chain(&own.entities));
        let drawn = drawn(self, number, classic, &plan);
        let mut all = Vec::from_iter(drawn.iter().map(|it| (kinds[it.kind].prefab.clone(), it.at)));
        let newcomer = &*level.level.newcomer;
        if let Some(script) = script_of::<Entity>(newcomer).filter(|_| !classic) {
            let pack = plan.for_a_newcomer(&plots, *script.pack);
            all.extend(pack.into_iter().map(|it| (newcomer.clone(), it.at)));
        }
        let extras = own.extras_placed(&plan, &plots, seed, number).into_iter();
        all.extend(extras.map(|(extra, placed)| (extra.piece.prefab.clone(), placed.at)));

        let site = |script: &Entity, prefab, at| Site {
            name: script.name.to_string(),
            prefab,
            place: plan.grid.cell_at(at),
        };
        let unchanged = |(prefab, at)| Some(site(&script_of(&prefab)?, prefab, at));
        let mut entities = Vec::from_iter(all.into_iter().filter_map(unchanged));
        for plot in &plots {
            let nodes = own.rooms[plot.kind].piece.graph().linear_iter();
            entities.extend(nodes.filter(|node| node.is_globally_enabled()).filter_map(|node| {
                let at = plot.place(on_floor(node.global_position()));
                Some(site(node.try_get_script()?, node.resource(), at))
            }));
        }
        let room = |plot: Plot| {
            let room = &own.rooms[plot.kind];
            Site {
                name: room.script.name.to_string(),
                prefab: room.piece.prefab.clone(),
                place: plot,
            }
        };
        Ok(Sites { entities, rooms: plots.into_iter().map(room).collect() })
    }
}
