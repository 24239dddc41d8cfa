//! A seed's mazes and questions never change: they are in people's saves, links and worksheets.
//! So `seeds.jsonl` is never made again.

use crate::json_lines;
use serde_json::Value;

/// A new type of entity joins the draw, and moves the others.
const ENTITY_TYPES: &str = "Length<u32:12>";

#[test]
fn a_seed_gives_the_mazes_and_questions_that_it_always_has() {
    let has_new_types =
        !include_str!("../../../data/catalogues/entities.rgs").contains(ENTITY_TYPES);
    for run in include_str!("seeds.jsonl").lines() {
        let run: Value = serde_json::from_str(run).unwrap();
        let (arguments, kept) =
            (run["arguments"].as_str().unwrap(), run["lines"].as_array().unwrap());
        let lines = json_lines(&format!("{arguments} --json"));
        assert_eq!(lines.len(), kept.len(), "{arguments}");
        for (line, kept) in lines.iter().zip(kept) {
            // Only the fixture's fields, which leaves out the wording of `solution`.
            for (field, value) in kept.as_object().unwrap() {
                let may_differ = has_new_types && field == "entities";
                assert!(line[field] == *value || may_differ, "{arguments}: {field}");
            }
        }
    }
}
