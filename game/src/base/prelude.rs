//! The engine's types that nearly every file needs, and a little geometry.

pub(crate) use super::scripts::{choice, is_any, script};
pub(crate) use fyrox::core::{algebra::Isometry3, algebra::Matrix3, math::Rect};
pub(crate) use fyrox::gui::{brush::Brush, image::Image, text::Text, UiNode, UserInterface};
pub(crate) use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
pub(crate) use fyrox::scene::collider::{Collider, ColliderShape};
pub(crate) use fyrox::scene::{base::BaseBuilder, rigidbody::RigidBody, rigidbody::RigidBodyType};
pub use fyrox::{
    core::{
        algebra::{Matrix4, Point3, UnitQuaternion, Vector2, Vector3},
        color::Color,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::{SceneGraph, SceneGraphNode},
    plugin::error::GameResult,
    resource::{model::ModelResource, texture::TextureResource},
    scene::{graph::Graph, node::Node, Scene},
    script::{ScriptContext, ScriptTrait},
};
pub(crate) use fyrox::{event::TouchPhase, resource::model::ModelResourceExtension};
pub use fyrox_sound::buffer::SoundBufferResource;
pub use rules::level::point::Point;
pub(crate) use strum_macros::{AsRefStr, EnumIter, EnumString, IntoStaticStr, VariantNames};
pub(crate) use {rand::Rng, serde::Deserialize, serde::Serialize, strum::IntoEnumIterator};

/// A script field that a designer sets, and that a derived prefab inherits until it is changed.
pub type Tunable<T> = InheritableVariable<T>;
/// A field that points to a node of the same prefab.
pub type Part = Tunable<Handle<Node>>;
pub type Prefab = Tunable<Option<ModelResource>>;
pub type Prefabs = Tunable<Vec<Option<ModelResource>>>;
pub type Clip = Tunable<Option<SoundBufferResource>>;
pub type Picture = Tunable<Option<TextureResource>>;

pub fn on_floor(position: Vector3<f32>) -> Point {
    Point::new(position.x, position.z)
}

pub fn at_height(point: Point, height: f32) -> Vector3<f32> {
    Vector3::new(point.x, height, point.z)
}

/// The rotation that turns a prefab's front, +z, to a heading.
pub fn turned(heading: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::y_axis(), heading)
}

/// The rotation that turns a prefab's front along any direction.
pub fn pointing(way: Vector3<f32>) -> UnitQuaternion<f32> {
    let pitch = (-way.y).atan2(on_floor(way).length());
    turned(on_floor(way).heading()) * UnitQuaternion::from_axis_angle(&Vector3::x_axis(), pitch)
}

/// How a node is turned in the world. The engine's own answer is wrong for half a turn.
pub(crate) fn rotation_of(node: &Node) -> UnitQuaternion<f32> {
    UnitQuaternion::face_towards(&node.look_vector(), &node.up_vector())
}

/// How far a placing stretches each axis.
pub(crate) fn scale_of(place: &Matrix4<f32>) -> Vector3<f32> {
    Vector3::from_fn(|axis, _| place.column(axis).xyz().norm())
}

/// Turns a node further about its own axes, by radians.
pub fn turn_by(node: &mut Node, angles: Vector3<f32>) {
    let rotation = **node.local_transform().rotation();
    node.set_rotation(rotation * UnitQuaternion::new(angles));
}

/// Moves `value` towards `target` by at most `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step.abs(), step.abs())
}
