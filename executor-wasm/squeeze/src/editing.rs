//! What only the editor needs of the engine's types, and the types that no file of the data has.

use crate::pack::File;
use crate::program::{Outcome, Part, Program};

/// Makes a node or a widget for a file to be read into.
const MAKER: &str = "GraphNodeConstructor<Node,Ctx>::new::{{closure}}";
/// Makes one for the editor's Create menu.
const MENU_ITEM: &str = ">>::constructor::{{closure}}";
/// Bytes below which a text is taken for no description.
const SHORTEST: usize = 9;

pub fn cut_from(program: &mut Program, files: &[File]) -> Outcome<()> {
    let mut unused = program.find(|it| it.name.ends_with("::register_property_editors"));
    unused.extend(closures(program, MENU_ITEM)?.concat());
    for maker in closures(program, MAKER)? {
        let ids = ids_of(program, &maker);
        if !ids.is_empty() && !ids.iter().any(|id| files.iter().any(|file| file.holds(id))) {
            unused.extend(maker);
        }
    }
    unused.into_iter().for_each(|it| program.parts[it].cut());
    forget_descriptions(program);
    Ok(())
}

fn is_constant(part: &Part) -> bool {
    !part.is_function
}

/// The functions of each boxed closure whose name ends so. Any of them may hold its code.
fn closures(program: &Program, name: &str) -> Outcome<Vec<Vec<usize>>> {
    let is_it = |&it: &usize| program.parts[it].name.ends_with(name);
    let tables = program.find(|it| is_constant(it) && it.uses.iter().any(is_it));
    let calls = |it: &Part| it.is_function && !it.name.contains("drop_in_place");
    match tables.is_empty() {
        true => Err(format!("the program has nothing named {name} to leave out").into()),
        false => Ok(tables.into_iter().map(|table| program.used_by(&[table], calls)).collect()),
    }
}

/// The ids of the types that these functions make. A type's table of methods has one that gives it.
fn ids_of<'a>(program: &Program<'a>, makers: &[usize]) -> Vec<&'a [u8]> {
    let boxers = program.used_by(makers, |it| it.name.ends_with("From<T>>::from"));
    let tables = program.used_by(&[makers, &boxers].concat(), is_constant);
    let methods = program.used_by(&tables, |it| it.name.ends_with(">::id"));
    let ids = program.used_by(&methods, |it| is_constant(it) && it.size() == 16);
    ids.into_iter().map(|it| program.bytes_of(it)).collect()
}

/// The inspector shows the comments on types and fields, each of which begins with a space.
fn forget_descriptions(program: &mut Program) {
    let lists = ["::doc", "::fields_ref", "::fields_mut"];
    let mut users = program
        .find(|it| it.name.contains("Reflect") && lists.iter().any(|end| it.name.ends_with(end)));
    users.extend(program.used_by(&users, is_constant));
    for user in users {
        let mut uses = std::mem::take(&mut program.parts[user].uses);
        uses.retain(|&it| {
            let part = &program.parts[it];
            let is_text = is_constant(part) && part.uses.is_empty() && part.size() >= SHORTEST;
            !(is_text
                && program.bytes_of(it)[0] == b' '
                && str::from_utf8(program.bytes_of(it)).is_ok())
        });
        program.parts[user].uses = uses;
    }
}
