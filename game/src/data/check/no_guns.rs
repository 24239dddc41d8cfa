//! Whether the game plays the same with no guns, and shows none.

use super::{tuned, Checker};
use crate::data::{Fault, Report, CAMPAIGN};
use crate::world::content::{listed, read_prefab, script_of};
use crate::world::entities::{Attack, Entity, Lair};
use crate::world::items::{Behaviour, Burst, Item, Projectile};
use crate::world::level::Maze;
use crate::world::no_guns::{original_of, NoGuns, StandIns};
use crate::world::prelude::*;
use fyrox::scene::mesh::Mesh;
use rules::display::wording::Wording;

type File = Option<ModelResource>;

impl Checker<'_> {
    pub(super) fn check_no_guns(&self, report: &mut Report) {
        let name =
            |file: &File| file.as_ref().map(|it| self.name_of(it.as_ref())).unwrap_or_default();
        let campaign = self.resources.get(CAMPAIGN).and_then(|scene| scene.try_cast());
        let Some(maze) = script_of::<Maze>(&campaign) else { return };
        let Some(list) = script_of::<NoGuns>(&maze.no_guns) else { return };
        let (catalogue, stand_ins) = (name(&maze.no_guns), StandIns::read(&maze.no_guns));
        let in_list = |field, problem: String| Fault::in_file(&catalogue, problem).at_field(field);

        let odd = list.words.iter().filter(|line| !Wording::is_line(line));
        report.faults.extend(
            odd.map(|line| {
                in_list("words", format!("{line:?} must have the form \"fire = cast\""))
            }),
        );
        for stand_in in list.stand_ins.iter().filter(|it| it.as_ref().is_some_and(|it| it.is_ok()))
        {
            let (path, original) = (name(stand_in), original_of(stand_in));
            let source = name(&original);
            let problem = match stand_ins.of(&original) {
                None => format!("{path} must derive from the prefab that it stands in for"),
                Some(first) if first != stand_in => {
                    format!("{path} and {} both stand in for {source}", name(first))
                }
                Some(_) => {
                    let differs =
                        format!("must be as in {source}, or no guns would play differently");
                    let fields = changed(&original, stand_in).into_iter();
                    report
                        .faults
                        .extend(fields.map(|it| Fault::in_file(&path, &differs).at_field(&it)));
                    let shows = format!("is a part of {source}, and shows with no guns: hide it");
                    let parts = showing(stand_in).into_iter();
                    report
                        .warnings
                        .extend(parts.map(|it| Fault::in_file(&path, &shows).at_node(&it)));
                    continue;
                }
            };
            report.faults.push(in_list("stand_ins", problem));
        }
        let all = listed(&maze.items).into_iter().chain(listed(&maze.entities));
        let bare = all.filter(|prefab| is_armed(prefab) && stand_ins.of(prefab).is_none());
        let problem = format!("has no stand-in in {catalogue}, so it is shown even with no guns");
        report.warnings.extend(bare.map(|prefab| Fault::in_file(name(&prefab), &problem)));
    }
}

fn is_armed(prefab: &File) -> bool {
    script_of::<Item>(prefab).is_some_and(|item| *item.behaviour != Behaviour::Heal)
        || script_of::<Entity>(prefab).is_some_and(|entity| *entity.attack == Attack::Ranged)
}

/// The fields that decide the play, and that differ.
fn changed(original: &File, stand_in: &File) -> Vec<String> {
    let all = |prefab: &File| {
        [numbers::<Item>, numbers::<Entity>, numbers::<Projectile>, numbers::<Burst>]
            .map(|numbers| numbers(prefab))
            .concat()
    };
    let own = all(stand_in);
    all(original).into_iter().filter(|field| !own.contains(field)).map(|(name, _)| name).collect()
}

/// Each number, switch and choice of a script, by its field's name.
fn numbers<T: ScriptTrait + Reflect + Clone>(prefab: &File) -> Vec<(String, String)> {
    fn shown<V: std::fmt::Debug + 'static>(value: &dyn std::any::Any) -> Option<String> {
        tuned::<V>(value).map(|value| format!("{value:?}"))
    }
    let kinds = [
        shown::<f32>,
        shown::<u32>,
        shown::<bool>,
        shown::<Behaviour>,
        shown::<Attack>,
        shown::<Lair>,
    ];
    let mut found = Vec::new();
    let Some(script) = script_of::<T>(prefab) else { return found };
    script.fields_ref(&mut |fields| {
        for field in fields {
            let value = kinds.iter().find_map(|kind| kind(field.value.field_value_as_any_ref()));
            found.extend(value.map(|value| (field.name.to_owned(), value)));
        }
    });
    found
}

/// The meshes that an item's stand-in has from its weapon, and leaves in sight.
fn showing(stand_in: &File) -> Vec<String> {
    let original = original_of(stand_in).filter(|_| script_of::<Item>(stand_in).is_some());
    let parts = read_prefab(stand_in, |graph| {
        let is_hidden = |node| graph.find_up(node, &mut |it| !it.visibility()).is_some();
        let is_inherited = |node: &Node| original.is_some() && node.resource() == original;
        let meshes = graph.pair_iter().filter(|(_, node)| node.cast::<Mesh>().is_some());
        let shown = meshes.filter(|&(handle, node)| is_inherited(node) && !is_hidden(handle));
        shown.map(|(_, node)| node.name_owned()).collect()
    });
    parts.unwrap_or_default()
}
