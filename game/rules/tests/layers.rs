//! In each crate the modules import one way, and in the plain ones no files form a large ring.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const PLAIN: [&str; 3] = ["maths/src", "classroom/src", "rules/src"];
const LARGEST_RING: usize = 3;
/// Fyrox hands a script nothing but its plugin.
const LOOK_UP: (&str, &str) = ("world/tick", "host");

/// A crate's source, by each module's path, such as `world/tick`. That of `lib.rs` is empty.
type Modules = BTreeMap<String, String>;

fn modules(source: &str) -> Modules {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(source);
    let (mut found, mut open) = (Modules::new(), vec![root.clone()]);
    while let Some(path) = open.pop() {
        if path.is_dir() {
            open.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            let name = name.to_string_lossy().replace('\\', "/");
            let name = if name == "lib" { "" } else { name.trim_end_matches("/mod") };
            found.insert(name.into(), std::fs::read_to_string(path).unwrap());
        }
    }
    found
}

/// Every path with `::` in it, with the braces of a `use` multiplied out.
fn paths(text: &str) -> Vec<String> {
    let code = Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//")));
    let (mut found, mut starts, mut path) = (Vec::new(), vec![String::new()], String::new());
    for c in code.join("\n").chars().chain([' ']) {
        if c.is_alphanumeric() || "_:".contains(c) {
            path.push(c);
            continue;
        }
        let whole = starts.last().unwrap().clone() + &path;
        match c {
            '{' if path.ends_with("::") => starts.push(whole),
            _ if !path.is_empty() && whole.contains("::") => found.push(whole),
            _ => {}
        }
        if c == '}' && starts.len() > 1 {
            starts.pop();
        }
        path.clear();
    }
    found
}

/// The modules that the paths in `own` lead to.
fn imports(own: &str, modules: &Modules) -> BTreeSet<String> {
    let exists = |path: &[&str]| modules.contains_key(&path.join("/"));
    let resolve = |path: &String| {
        let mut at = Vec::from_iter(own.split('/').filter(|name| !name.is_empty()));
        for name in path.split("::") {
            match name {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                _ if exists(&[&at[..], &[name]].concat()) => at.push(name),
                _ => break,
            }
        }
        at.join("/")
    };
    paths(&modules[own]).iter().map(resolve).filter(|other| other != own).collect()
}

#[test]
fn each_module_imports_only_those_that_are_declared_above_it() {
    for source in PLAIN.into_iter().chain(["src"]) {
        let modules = modules(source);
        let declared =
            modules[""].lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
        let order = Vec::from_iter(declared);
        let layer = |path: &str| order.iter().position(|&it| Some(it) == path.split('/').next());
        let mut crossings = 0;
        for own in modules.keys().filter(|own| !own.is_empty()) {
            for import in imports(own, &modules) {
                let allowed = layer(&import).is_some_and(|it| Some(it) <= layer(own));
                assert!(
                    allowed || (&**own, &*import) == LOOK_UP,
                    "{source}/{own} imports {import:?}"
                );
                crossings += 1;
            }
        }
        assert!(crossings > 20, "{source}");
    }
}

#[test]
fn no_ring_of_files_that_import_each_other_is_larger_than_three() {
    let mut rings = BTreeSet::new();
    for source in PLAIN {
        let modules = modules(source);
        let direct = BTreeMap::from_iter(modules.keys().map(|own| (own, imports(own, &modules))));
        let reached = |from: &String| {
            let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
            while let Some(at) = open.pop() {
                open.extend(direct[at].iter().filter(|&next| seen.insert(next.clone())));
            }
            seen
        };
        let reach = BTreeMap::from_iter(modules.keys().map(|own| (own, reached(own))));
        for (&own, others) in &reach {
            rings.insert(Vec::from_iter(
                others.iter().filter(|it| reach[it].contains(own)).cloned(),
            ));
        }
    }
    rings.retain(|ring| ring.len() > LARGEST_RING);
    assert!(
        rings.is_empty(),
        "import from the file that has the item, not from its folder: {rings:#?}"
    );
}

#[test]
fn a_way_round_by_super_or_by_braces_is_seen() {
    let text =
        "use super::super::host::Game; use super::tick; use crate::{data::{check, X}, base};";
    let names = ["base", "data", "data/check", "host", "world", "world/tick"];
    let mut modules = Modules::from(names.map(|name| (name.into(), String::new())));
    modules.insert("world/play".into(), text.into());
    let expected = ["base", "data", "data/check", "host", "world/tick"];
    assert_eq!(Vec::from_iter(imports("world/play", &modules)), expected);
}
