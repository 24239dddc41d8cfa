//! Whether each script came out of its file as it is written there.
//!
//! The engine drops a script that it does not know, and leaves at zero a field whose name or kind
//! is wrong. Writing the loaded script out again shows what was lost.

use super::{Checker, Nodes};
use crate::files::document::Region;
use crate::files::Fault;
use crate::world::prelude::*;
use fyrox::core::visitor::VisitorFlags;
use fyrox::script::Script;

impl Checker<'_> {
    pub(super) fn check_stored(&self, path: &str, nodes: &Nodes) -> Vec<Fault> {
        let mut faults = Vec::new();
        for stored in self.survey.scripts_in(path) {
            // A node is gone, or another has its place, if its own prefab no longer has it.
            let loaded = nodes.0.iter().find(|(handle, node, _)| {
                handle.index() == stored.index && node.name() == stored.node
            });
            let Some((_, node, _)) = loaded else { continue };
            let fault = |problem: &str| Fault::in_file(path, problem).at_node(node.name());
            let mut scripts = node.scripts().filter(|script| script.id() == stored.id).peekable();
            if scripts.peek().is_none() {
                faults
                    .push(fault(&format!("has a script that the game cannot load: {}", stored.id)));
            }
            let lost = scripts.filter_map(|script| lost_fields(&stored.text, script));
            for field in lost.min_by_key(Vec::len).unwrap_or_default() {
                let problem = "would be ignored: the script has no field of this name and kind";
                faults.push(fault(problem).at_field(&field));
            }
        }
        faults
    }
}

fn lost_fields(stored: &str, script: &Script) -> Option<Vec<String>> {
    let mut visitor = Visitor::new();
    visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    script.clone().visit("Script", &mut visitor).ok()?;
    let written = visitor.save_ascii_to_string();
    let (stored, written) = (Region::parse(stored).ok()?, Region::parse(&written).ok()?);
    let (stored, written) = (stored.region("Data")?, written.region("Script")?.region("Data")?);
    // One that is not marked as changed takes its value from the prefab that it derives from.
    let is_own = |field: &&Region| field.field("Flags").is_none_or(|flags| flags.value != "0");
    let is_lost = |field: &&Region| !written.region(field.name).is_some_and(|w| holds(w, field));
    Some(stored.regions.iter().filter(is_own).filter(is_lost).map(|f| f.name.to_owned()).collect())
}

/// Whether all that is stored is there, of the same kind and, for a choice, the same variant.
fn holds(written: &Region, stored: &Region) -> bool {
    let fields = stored.fields.iter().all(|field| {
        let kept = written.field(field.name).filter(|kept| kept.kind == field.kind);
        kept.is_some_and(|kept| field.name != "Id" || kept.value == field.value)
    });
    // An embedded resource is written whole only where the file first has it.
    let mut inner = stored.regions.iter().filter(|region| region.name != "Embedded");
    fields && inner.all(|region| written.region(region.name).is_some_and(|w| holds(w, region)))
}
