//! Tells a prefab whose numbers and colours have changed from one whose shape has.

use super::origin::Origin;
use super::tweak::{Change, Tweak, Value};
use crate::world::content::read_prefab;
use crate::world::items::Item;
use crate::world::level::Maze;
use crate::world::prelude::*;
use fyrox::scene::mesh::Mesh;

/// The numbers that are read only as a level is built, by script. With none named, all of them are.
const READ_AT_BUILDING: [(&str, &[&str]); 16] = [
    ("Maze", &[]),
    ("Level", &[]),
    ("Room", &[]),
    ("Hunt", &[]),
    ("Theme", &["wall_share", "floor_share", "ceiling_share", "hiding_share"]),
    ("Entity", &["first_level", "pack"]),
    ("Director", &["quiet", "build_up", "peak", "relief", "stun", "banish", "mercy"]),
    ("HidingPlace", &["step_out", "reach", "view"]),
    ("Statement", &["first_level", "radius"]),
    ("Countdown", &["radius"]),
    ("Switch", &["reach", "radius"]),
    ("QuestionLock", &["reach"]),
    ("Vault", &["reach"]),
    ("Pickup", &["reach"]),
    ("Chest", &["reach"]),
    ("Exit", &["reach"]),
];

/// What has made `prefab` of the nodes that it had. `None` if more than its numbers and colours differ.
pub(crate) fn tweaks_between(before: &Graph, prefab: &ModelResource) -> Option<Vec<Tweak>> {
    let id = prefab.resource_uuid();
    read_prefab(&Some(prefab.clone()), |now| {
        if before.node_count() != now.node_count() {
            return None;
        }
        let mut tweaks = Vec::new();
        for (handle, node) in now.pair_iter() {
            let changes = changes(before.try_get_node(handle).ok()?, node)?.into_iter();
            tweaks.extend(
                changes.map(|change| Tweak { origin: Origin::new(prefab, id, handle), change }),
            );
        }
        // An item that a scene has changed is an item of its own, and needs a place in the list.
        let is_scene = now.linear_iter().any(|node| node.has_script::<Maze>());
        (!is_scene || !tweaks.iter().any(Tweak::is_of::<Item>)).then_some(tweaks)
    })?
}

fn changes(old: &Node, new: &Node) -> Option<Vec<Change>> {
    let outline = |node: &Node| {
        let scripts = Vec::from_iter(node.scripts().map(|script| script.id()));
        (node.id(), node.name_owned(), node.children().to_vec(), node.resource(), scripts)
    };
    let base = differences(old.base(), new.base());
    if outline(old) != outline(new) || !base.is_empty() {
        return None;
    }
    let mut changes = Vec::new();
    for (name, values) in differences(old, new) {
        match (old.cast::<Mesh>().zip(new.cast()), values) {
            (Some((old, new)), _) if name == "surfaces" => changes.extend(materials(old, new)?),
            // A collider's numbers have been copied to the level's one body.
            _ if new.is_collider() => return None,
            (_, values) => changes.push(Change::Field { script: None, name, values: values? }),
        }
    }
    for (place, (old, new)) in old.scripts().zip(new.scripts()).enumerate() {
        let kind = Reflect::type_name(new).rsplit("::").next();
        let fixed = READ_AT_BUILDING.iter().find(|row| Some(row.0) == kind).map(|row| row.1);
        for (name, values) in differences(old, new) {
            if fixed.is_some_and(|fixed| fixed.is_empty() || fixed.contains(&name.as_str())) {
                return None;
            }
            changes.push(Change::Field { script: Some((place, new.id())), name, values: values? });
        }
    }
    Some(changes)
}

/// `None` if the triangles or bones differ.
fn materials(old: &Mesh, new: &Mesh) -> Option<Vec<Change>> {
    let shape = |mesh: &Mesh| {
        Vec::from_iter(mesh.surfaces().iter().map(|it| (it.data(), it.bones().to_vec())))
    };
    let pairs = old.surfaces().iter().zip(new.surfaces());
    let pairs = pairs.map(|(old, new)| [old, new].map(|it| it.material().clone())).enumerate();
    let differing = pairs.filter(|(_, [old, new])| old != new);
    (shape(old) == shape(new))
        .then(|| differing.map(|(place, pair)| Change::Material(place, pair)).collect())
}

/// The name of each field that differs, with both its values if it is a number or a colour. What
/// all nodes have is left out.
fn differences(old: &dyn Reflect, new: &dyn Reflect) -> Vec<(String, Option<[Value; 2]>)> {
    let mut found = Vec::new();
    old.fields_ref(&mut |olds| {
        new.fields_ref(&mut |news| {
            for (old, new) in
                olds.iter().zip(news).filter(|(it, _)| it.name != "base" && !it.read_only)
            {
                let [before, now] = [old, new].map(|it| it.value.field_value_as_reflect());
                match is_same(before, now) {
                    Some(true) => {}
                    Some(false) => {
                        let [before, now] =
                            [old, new].map(|it| Value::of(it.value.field_value_as_any_ref()));
                        found.push((old.name.to_owned(), before.zip(now).map(Into::into)));
                    }
                    None => found.extend(differences(before, now)),
                }
            }
        })
    });
    found
}

/// `None` unless they are fields that can be inherited.
fn is_same(old: &dyn Reflect, new: &dyn Reflect) -> Option<bool> {
    let mut is_same = None;
    old.as_inheritable_variable(&mut |old| {
        new.as_inheritable_variable(&mut |new| {
            is_same = old.zip(new).map(|(old, new)| old.value_equals(new));
        })
    });
    is_same
}
