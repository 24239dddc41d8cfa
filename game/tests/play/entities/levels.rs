use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::world::entities::Entity;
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
