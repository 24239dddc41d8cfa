use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::world::entities::Entity;
use backrooms::world::{habits::Habit, prelude::*};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use std::collections::BTreeSet;

/// The catalogue's types that are on a level.
fn types(launch: Launch) -> BTreeSet<String> {
    let mut rig = Rig::start(files(), launch);
    let content = rig.play().content.clone();
    let listed = rig.play().world.foes.iter().filter_map(|foe| content.entities.get(foe.kind));
    listed.map(|entity| entity.script.name.to_string()).collect()
}

#[test]
fn the_first_ten_levels_bring_in_one_rule_each() {
    for seed in 1..=2 {
        let mut met = BTreeSet::new();
        for level in 1..=10 {
            met.extend(types(launch(seed, level)));
            assert_eq!(met.len(), level as usize, "seed {seed}: {met:?}");
        }
    }
    assert!(types(Launch { classic: true, ..launch(1, 1) }).contains("Smiler"));
}

#[test]
fn each_type_has_its_words_for_the_field_guide() {
    for entity in &crate::rig::content().entities[..12] {
        let Entity { name, cue, rule, counter, .. } = &entity.script;
        assert!([cue, rule, counter].iter().all(|it| (10..=110).contains(&it.len())), "{}", **name);
    }
}

#[test]
fn an_entity_and_its_rule_grow_no_more_after_the_level_that_its_designer_sets() {
    // Its health, and what its rule multiplies its damage by.
    let grown = |level, grows_until: Option<u32>| {
        let mut rig = Rig::empty(2, 1);
        rig.play().run.level = level;
        let (from, _) = rig.lane();
        let body = rig.spawn_wired("Hound", from, |entity| {
            grows_until.inspect(|&last| *entity.grows_until = last);
        });
        let graph = &mut rig.scene().graph;
        let mut habit = Habit::default();
        (*habit.starts_on, *habit.damage_growth) = (true, 10.0);
        let node = PivotBuilder::new(BaseBuilder::new().with_script(habit)).build(graph);
        graph.link_nodes(node, body);
        rig.wait(0.2);
        rig.foe(body).map(|foe| [foe.health, foe.urges.factors.harm]).unwrap()
    };
    let [last_but_one, last] = [49, 50].map(|level| grown(level, None));
    assert!(last[0] > last_but_one[0] && last[1] > last_but_one[1]);
    assert_eq!(grown(499, None), last);
    assert_eq!(grown(499, Some(49)), last_but_one);
    assert!(crate::rig::content().entities[..12].iter().all(|it| *it.script.grows_until == 50));
}
