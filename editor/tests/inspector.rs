use backrooms::world::prelude::*;
use fyrox::engine::executor::Executor;
use fyrox::plugin::Plugin;
use fyroxed_base::message::MessageSender;
use fyroxed_base::plugins::inspector::editors::make_property_editors_container;
use std::sync::{mpsc::channel, Arc};

#[test]
fn every_script_field_has_an_editor_a_description_and_if_a_number_a_range() {
    let mut engine = Executor::new(None);
    engine.add_plugin(backrooms::Game::default());
    let editors = make_property_editors_container(
        MessageSender(channel().0),
        engine.resource_manager.clone(),
    );
    let editors = Arc::new(editors);
    backrooms::Game::default().register_property_editors(editors.clone());

    let mut fields = 0;
    for script in engine.serialization_context.script_constructors.map().values_mut() {
        (script.constructor)().fields_ref(&mut |all| {
            for field in all {
                let value = field.value.field_value_as_any_ref();
                let is_number = value.is::<Tunable<f32>>() || value.is::<Tunable<u32>>();
                assert!(editors.definitions().contains_key(&value.type_id()), "{}", field.name);
                assert!(
                    !field.doc.is_empty() && is_number == field.max_value.is_some(),
                    "{}",
                    field.name
                );
                fields += 1;
            }
        });
    }
    assert!(fields > 150);
}
