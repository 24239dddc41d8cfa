//! A WebAssembly program, taken apart far enough to empty some of its functions.

use std::error::Error;
use std::ops::Range;
use wasmparser::{ElementItems, ExternalKind, FunctionBody, KnownCustom, Name, Operator, Payload};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

const CODE_SECTION: u8 = 10;
/// No locals, `unreachable`, `end`.
static TRAP: [u8; 3] = [0, 0, 0x0b];

#[derive(Default)]
pub struct Program<'a> {
    bytes: &'a [u8],
    /// All but the custom ones, each with its id.
    sections: Vec<(u8, Range<usize>)>,
    /// Imported functions take the first indices.
    imported: usize,
    functions: Vec<Function<'a>>,
    /// What the page or the table can call.
    roots: Vec<u32>,
}

struct Function<'a> {
    name: &'a str,
    body: &'a [u8],
    calls: Vec<u32>,
}

impl<'a> Function<'a> {
    fn read(body: &FunctionBody<'a>) -> Outcome<Self> {
        let mut calls = Vec::new();
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index }
            | Operator::ReturnCall { function_index }
            | Operator::RefFunc { function_index } = operator?
            {
                calls.push(function_index);
            }
        }
        Ok(Self { name: "", body: body.as_bytes(), calls })
    }
}

impl<'a> Program<'a> {
    pub fn read(bytes: &'a [u8]) -> Outcome<Self> {
        let mut program = Self { bytes, ..Self::default() };
        for payload in wasmparser::Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            let section = payload.as_section().filter(|(id, _)| *id != 0);
            program.sections.extend(section.map(|(id, at)| (id, at.start as _..at.end as _)));
            program.note(payload)?;
        }
        match program.functions.iter().any(|function| !function.name.is_empty()) {
            true => Ok(program),
            false => Err("the program's functions have no names: it has been stripped".into()),
        }
    }

    fn note(&mut self, payload: Payload<'a>) -> Outcome<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported += matches!(import?.ty, wasmparser::TypeRef::Func(_)) as usize;
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    self.roots.extend((export.kind == ExternalKind::Func).then_some(export.index));
                }
            }
            Payload::StartSection { func, .. } => self.roots.push(func),
            Payload::ElementSection(elements) => {
                for element in elements {
                    let ElementItems::Functions(indices) = element?.items else {
                        return Err("the program's table is of a kind that is not known".into());
                    };
                    self.roots.extend(indices.into_iter().collect::<Result<Vec<_>, _>>()?);
                }
            }
            Payload::CodeSectionEntry(body) => self.functions.push(Function::read(&body)?),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(lists) = section.as_known() else { return Ok(()) };
                for list in lists {
                    let Name::Function(names) = list? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.own(naming.index)
                            .inspect(|&own| self.functions[own].name = naming.name);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn own(&self, index: u32) -> Option<usize> {
        (index as usize).checked_sub(self.imported).filter(|&own| own < self.functions.len())
    }

    /// Makes each function whose name and length fit stop the program. Returns how many did.
    pub fn cut(&mut self, fits: impl Fn(&str, usize) -> bool) -> usize {
        let cut = self.functions.iter_mut().filter(|it| fits(it.name, it.body.len()));
        cut.map(|function| (function.body, function.calls) = (&TRAP, Vec::new())).count()
    }

    /// Each call from a function that is whole to one that has been cut, by their names.
    pub fn calls_to_cut(&self) -> impl Iterator<Item = (&str, &str)> {
        self.functions.iter().flat_map(move |caller| {
            let called = caller.calls.iter().filter_map(|&it| Some(&self.functions[self.own(it)?]));
            called.filter(|it| std::ptr::eq(it.body, &TRAP)).map(|it| (caller.name, it.name))
        })
    }

    /// The program with no names, and with nothing in the functions that can no longer be called.
    /// Every function keeps its index.
    pub fn write(&self) -> Vec<u8> {
        let (mut bodies, mut next) = (vec![None; self.functions.len()], self.roots.clone());
        while let Some(index) = next.pop() {
            if let Some(own) = self.own(index).filter(|&own| bodies[own].is_none()) {
                bodies[own] = Some(self.functions[own].body);
                next.extend(&self.functions[own].calls);
            }
        }
        let mut code = Vec::new();
        put_number(&mut code, bodies.len());
        bodies.iter().for_each(|body| put_sized(&mut code, body.unwrap_or(&TRAP)));

        let mut whole = self.bytes[..8].to_vec();
        for (id, range) in self.sections.iter().cloned() {
            whole.push(id);
            put_sized(&mut whole, if id == CODE_SECTION { &code } else { &self.bytes[range] });
        }
        whole
    }
}

pub fn put_sized(to: &mut Vec<u8>, bytes: &[u8]) {
    put_number(to, bytes.len());
    to.extend(bytes);
}

/// As LEB128.
fn put_number(to: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        to.push(number as u8 | 0x80);
        number >>= 7;
    }
    to.push(number as u8);
}
