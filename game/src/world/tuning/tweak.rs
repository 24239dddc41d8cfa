//! One changed number or colour of one node, and how it reaches the nodes that came from that one.

use super::origin::Origin;
use crate::world::habits::Habit;
use crate::world::kit::{Rule, Sign};
use crate::world::prelude::*;
use fyrox::core::variable::VariableFlags;
use fyrox::material::MaterialResource;
use fyrox::scene::mesh::Mesh;
use fyrox::script::Script;
use std::{any::Any, fmt};

#[derive(Clone, Debug)]
pub struct Tweak {
    pub(super) origin: Origin,
    pub(super) change: Change,
}

#[derive(Clone, Debug)]
pub(super) enum Change {
    /// With a script's place on the node and its id, or else of the node itself.
    Field { script: Option<(usize, Uuid)>, name: String, values: [Value; 2] },
    /// Of the surface at this place in a mesh.
    Material(usize, [MaterialResource; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Number(f32),
    Count(u32),
    Colour(Color),
    Vector(Vector3<f32>),
}

impl Value {
    /// `None` for a field of any other kind.
    pub fn of(field: &dyn Any) -> Option<Self> {
        fn held<T: Copy + 'static>(field: &dyn Any) -> Option<T> {
            field.downcast_ref::<Tunable<T>>().map(|it| **it)
        }
        let number = held(field).map(Self::Number).or(held(field).map(Self::Count));
        number.or(held(field).map(Self::Colour)).or(held(field).map(Self::Vector))
    }

    /// It stays inherited if it was.
    fn put(self, field: &mut dyn Any) {
        fn put<T: Clone + PartialEq + Reflect + fmt::Debug>(value: T, field: &mut dyn Any) {
            if let Some(field) = field.downcast_mut::<Tunable<T>>() {
                field.set_value_silent(value);
                field.set_flags(field.flags() | VariableFlags::NEED_SYNC);
            }
        }
        match self {
            Self::Number(value) => put(value, field),
            Self::Count(value) => put(value, field),
            Self::Colour(value) => put(value, field),
            Self::Vector(value) => put(value, field),
        }
    }
}

impl Tweak {
    pub(crate) fn prefab(&self) -> &ModelResource {
        &self.origin.prefab
    }

    pub(super) fn is_a_scripts(&self) -> bool {
        matches!(self.change, Change::Field { script: Some(_), .. })
    }

    pub(super) fn is_of<T: TypeUuidProvider>(&self) -> bool {
        matches!(self.change, Change::Field { script: Some((_, id)), .. } if id == T::type_uuid())
    }

    pub(crate) fn reversed(mut self) -> Self {
        match &mut self.change {
            Change::Field { values, .. } => values.reverse(),
            Change::Material(_, materials) => materials.reverse(),
        }
        self
    }

    /// Changes the nodes of `heir` that inherit the value, and gives a tweak for each.
    pub(crate) fn hand_down(&self, heir: &ModelResource) -> Vec<Self> {
        let (id, mut tweaks) = (heir.resource_uuid(), Vec::new());
        let mut inherit = |scene: &mut Scene| {
            for (handle, node) in scene.graph.pair_iter_mut() {
                if self.origin.is_that_of(node) && self.apply(node, true) {
                    let origin = Origin::new(heir, id, handle);
                    tweaks.push(Self { origin, change: self.change.clone() });
                }
            }
        };
        // The engine lends a prefab's nodes for changing only to reflection.
        if let Some(model) = heir.state().data() {
            model.field_mut("scene", &mut |scene| {
                if let Some(scene) = scene {
                    scene.downcast_mut(&mut |scene| scene.into_iter().for_each(&mut inherit));
                }
            });
        }
        tweaks
    }

    /// For a copy of a prefab's main script.
    pub(super) fn tune_script<T: Reflect + TypeUuidProvider>(
        &self,
        prefab: &Option<ModelResource>,
        script: &mut T,
    ) {
        if let Change::Field { name, values, .. } = &self.change {
            if self.is_of::<T>() && prefab.as_ref() == Some(self.prefab()) {
                swap(script, name, *values, false);
            }
        }
    }

    /// A value that play has changed is left alone. So is one that the node has set for itself, if
    /// it `inherits`. True if it has changed anything.
    fn apply(&self, node: &mut Node, inherits: bool) -> bool {
        match &self.change {
            Change::Field { script: None, name, values } => swap(node, name, *values, inherits),
            Change::Field { script: Some((place, id)), name, values } => {
                let script = node.script_mut(*place).filter(|script| script.id() == *id);
                script.is_some_and(|script| swap(script, name, *values, inherits))
            }
            Change::Material(place, [old, new]) => {
                let has_old = |mesh: &&mut Mesh| {
                    mesh.surfaces().get(*place).is_some_and(|surface| surface.material() == old)
                };
                let mesh = node.cast_mut().filter(has_old);
                mesh.map(|mesh| mesh.surfaces_mut()[*place].set_material(new.clone())).is_some()
            }
        }
    }
}

/// Finds a field by its name, in `holder` or in a plain struct that it has.
fn swap(holder: &mut dyn Reflect, name: &str, [old, new]: [Value; 2], inherits: bool) -> bool {
    let mut is_swapped = false;
    holder.fields_mut(&mut |fields| {
        for field in fields.iter_mut().filter(|field| field.name != "base" && !field.read_only) {
            let mut is_own = None;
            let value = field.value.field_value_as_reflect();
            value.as_inheritable_variable(&mut |it| is_own = it.map(|it| it.is_modified()));
            let Some(is_own) = is_own else {
                is_swapped |=
                    swap(field.value.field_value_as_reflect_mut(), name, [old, new], inherits);
                continue;
            };
            let is_old = Value::of(field.value.field_value_as_any_ref()) == Some(old);
            if field.name == name && is_old && !(inherits && is_own) {
                new.put(field.value.field_value_as_any_mut());
                is_swapped = true;
            }
        }
    });
    is_swapped
}

/// Brings the nodes at and below `top` up to date.
pub(crate) fn tune_below(tweaks: &[Tweak], graph: &mut Graph, top: Handle<Node>) {
    if tweaks.is_empty() {
        return;
    }
    for handle in Vec::from_iter(graph.traverse_handle_iter(top)) {
        let node = &mut graph[handle];
        for tweak in tweaks {
            if tweak.origin.is_that_of(node) && tweak.apply(node, false) {
                node.scripts_mut().for_each(refresh);
            }
        }
    }
}

/// For the scripts that read their numbers only when they have a reason to.
fn refresh(script: &mut Script) {
    script.cast_mut().map(Habit::refresh);
    script.cast_mut().map(Rule::refresh);
    script.cast_mut().map(Sign::refresh);
}

/// As in "Wind Up 0.5 → 0.8", with the field named as in the inspector.
impl fmt::Display for Tweak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Change::Field { name, values, .. } = &self.change else { return write!(f, "Material") };
        let words = name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]);
        write!(f, "{}", Vec::from_iter(words).join(" "))?;
        match values {
            [Value::Number(old), Value::Number(new)] => write!(f, " {old} → {new}"),
            [Value::Count(old), Value::Count(new)] => write!(f, " {old} → {new}"),
            _ => Ok(()),
        }
    }
}
