//! A WebAssembly program as the linker left it, taken apart far enough to leave some of it out.
//!
//! It must have been linked with `--emit-relocs`, which says what each function and each constant
//! points to.

use std::error::Error;
use std::ops::Range;
use wasmparser::{ExternalKind, FunctionBody, KnownCustom, Linking, Name, Operator, Payload};
use wasmparser::{RelocationType, SymbolInfo};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

const CODE_SECTION: u8 = 10;
/// No locals, `unreachable`, `end`.
const TRAP: &[u8] = &[0, 0, 0x0b];
/// No locals, `end`.
const NOTHING: &[u8] = &[0, 0x0b];

/// A function or a constant.
#[derive(Default)]
pub struct Part {
    pub name: String,
    pub is_function: bool,
    /// The places in [`Program::parts`] of what it calls or points to.
    pub uses: Vec<usize>,
    range: Range<usize>,
    /// The body that a function has been given. A constant becomes zeros.
    instead: Option<&'static [u8]>,
}

#[derive(Default)]
pub struct Program<'a> {
    bytes: &'a [u8],
    /// Each with its id, and whether it is only for a linker.
    sections: Vec<(u8, Range<usize>, bool)>,
    /// Imported functions take the first indices.
    imported: usize,
    /// In the order of their bytes, so the functions come first.
    pub parts: Vec<Part>,
    /// What the page can call.
    roots: Vec<usize>,
    /// Where each segment of constants begins.
    segments: Vec<usize>,
    /// The part that each of the linker's symbols stands for.
    symbols: Vec<Option<usize>>,
}

fn plain(name: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(name))
}

fn span(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl Part {
    pub fn size(&self) -> usize {
        self.range.len()
    }

    pub fn is_cut(&self) -> bool {
        self.instead.is_some()
    }

    /// A function then stops the program.
    pub fn cut(&mut self) {
        (self.instead, self.uses) = (Some(TRAP), Vec::new());
    }

    /// For a function that gives no result, and then returns at once.
    pub fn skip(&mut self) {
        (self.instead, self.uses) = (Some(NOTHING), Vec::new());
    }
}

impl<'a> Program<'a> {
    pub fn read(bytes: &'a [u8]) -> Outcome<Self> {
        let mut program = Self { bytes, ..Self::default() };
        for payload in wasmparser::Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            let section = payload.as_section();
            let is_the_linkers = program.note(payload)?;
            program.sections.extend(section.map(|(id, at)| (id, span(at), is_the_linkers)));
        }
        let is_named = program.parts.iter().any(|it| it.is_function && !it.name.is_empty());
        match is_named && !program.symbols.is_empty() {
            true => Ok(program),
            false => Err("the program has been stripped, or linked without --emit-relocs".into()),
        }
    }

    /// True for a section that only a linker reads.
    fn note(&mut self, payload: Payload<'a>) -> Outcome<bool> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported += matches!(import?.ty, wasmparser::TypeRef::Func(_)) as usize;
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    let own = self.own(export.index).filter(|_| export.kind == ExternalKind::Func);
                    self.roots.extend(own);
                }
            }
            Payload::StartSection { func, .. } => self.roots.extend(self.own(func)),
            Payload::CodeSectionEntry(body) => self.note_function(&body)?,
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    self.segments.push(segment.range.end as usize - segment.data.len());
                }
            }
            Payload::CustomSection(section) => return self.note_custom(section.as_known()),
            _ => {}
        }
        Ok(false)
    }

    /// The linker lists nothing for the functions that it has written itself, so calls are read here.
    fn note_function(&mut self, body: &FunctionBody) -> Outcome<()> {
        let mut uses = Vec::new();
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index }
            | Operator::ReturnCall { function_index }
            | Operator::RefFunc { function_index } = operator?
            {
                uses.extend(self.own(function_index));
            }
        }
        self.parts.push(Part {
            is_function: true,
            uses,
            range: span(body.range()),
            ..Part::default()
        });
        Ok(())
    }

    fn note_custom(&mut self, section: KnownCustom) -> Outcome<bool> {
        match section {
            KnownCustom::Name(lists) => {
                for list in lists {
                    let Name::Function(names) = list? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.own(naming.index)
                            .inspect(|&it| self.parts[it].name = plain(naming.name));
                    }
                }
                return Ok(false);
            }
            KnownCustom::Linking(lists) => {
                for list in lists.subsections() {
                    let Linking::SymbolTable(symbols) = list? else { continue };
                    self.note_symbols(&symbols.into_iter().collect::<Result<Vec<_>, _>>()?);
                }
            }
            KnownCustom::Reloc(pointers) => {
                let start = self.sections[pointers.section_index() as usize].1.start;
                for pointer in pointers.entries() {
                    let pointer = pointer?;
                    // Its index is a signature's, and not a symbol's.
                    if pointer.ty == RelocationType::TypeIndexLeb {
                        continue;
                    }
                    let target = self.symbols[pointer.index as usize];
                    match self.part_at(start + pointer.offset as usize) {
                        Some(user) => self.parts[user].uses.extend(target),
                        None => self.roots.extend(target),
                    }
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Constants that overlap, as a text may with its own end, become one part.
    fn note_symbols(&mut self, symbols: &[SymbolInfo]) {
        let segments = std::mem::take(&mut self.segments);
        let constant = |symbol: &SymbolInfo| {
            let SymbolInfo::Data { name, symbol: Some(place), .. } = symbol else { return None };
            let start = segments.get(place.index as usize)? + place.offset as usize;
            let range = start..start + place.size as usize;
            (place.size > 0).then(|| Part { name: plain(name), range, ..Part::default() })
        };
        let mut constants = Vec::from_iter(symbols.iter().filter_map(constant));
        constants.sort_by_key(|it| it.range.start);
        for next in constants {
            match self.parts.last_mut().filter(|last| next.range.start < last.range.end) {
                Some(last) => last.range.end = last.range.end.max(next.range.end),
                None => self.parts.push(next),
            }
        }
        let part = |symbol: &SymbolInfo| match symbol {
            SymbolInfo::Func { index, .. } => self.own(*index),
            _ => self.part_at(constant(symbol)?.range.start),
        };
        self.symbols = symbols.iter().map(part).collect();
    }

    fn own(&self, function: u32) -> Option<usize> {
        (function as usize).checked_sub(self.imported)
    }

    fn part_at(&self, byte: usize) -> Option<usize> {
        let place = self.parts.partition_point(|part| part.range.start <= byte).checked_sub(1)?;
        self.parts[place].range.contains(&byte).then_some(place)
    }

    pub fn bytes_of(&self, part: usize) -> &'a [u8] {
        &self.bytes[self.parts[part].range.clone()]
    }

    /// The places of the parts that fit.
    pub fn find(&self, fits: impl Fn(&Part) -> bool) -> Vec<usize> {
        (0..self.parts.len()).filter(|&it| fits(&self.parts[it])).collect()
    }

    /// The places of those that fit, of what any of the `users` uses.
    pub fn used_by(&self, users: &[usize], fits: impl Fn(&Part) -> bool) -> Vec<usize> {
        let used = users.iter().flat_map(|&user| &self.parts[user].uses);
        used.copied().filter(|&it| fits(&self.parts[it])).collect()
    }

    /// The program with nothing in the parts that can no longer be reached. Every function keeps its
    /// index, and every constant its address.
    pub fn write(&self) -> Vec<u8> {
        let (mut is_reached, mut next) = (vec![false; self.parts.len()], self.roots.clone());
        while let Some(part) = next.pop() {
            if !std::mem::replace(&mut is_reached[part], true) {
                next.extend(&self.parts[part].uses);
            }
        }
        let (mut bytes, mut code) = (self.bytes.to_vec(), Vec::new());
        put_number(&mut code, self.parts.partition_point(|part| part.is_function));
        for (part, is_reached) in self.parts.iter().zip(is_reached) {
            let instead = part.instead.or((!is_reached).then_some(TRAP));
            if part.is_function {
                put_sized(&mut code, instead.unwrap_or(&self.bytes[part.range.clone()]));
            } else if instead.is_some() {
                bytes[part.range.clone()].fill(0);
            }
        }

        let mut whole = bytes[..8].to_vec();
        for (id, range, _) in self.sections.iter().filter(|it| !it.2).cloned() {
            whole.push(id);
            put_sized(&mut whole, if id == CODE_SECTION { &code } else { &bytes[range] });
        }
        whole
    }
}

fn put_sized(to: &mut Vec<u8>, bytes: &[u8]) {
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

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Two functions with these names. The page calls the first, which calls the second, which is
    /// 200 bytes long and points to the second of the constants "one" and "two".
    pub fn program_of(names: [&str; 2]) -> Vec<u8> {
        let (mut code, mut list, mut naming) = (vec![2], vec![2], b"\x04name\x01".to_vec());
        put_sized(&mut code, &[0, 0x10, 1, 0x0b]);
        put_sized(&mut code, &[&[0][..], &[1; 200], &[0x0b]].concat());
        for (index, name) in (0..).zip(names) {
            list.push(index);
            put_sized(&mut list, name.as_bytes());
        }
        put_sized(&mut naming, &list);
        let mut linking = b"\x07linking\x02\x08".to_vec();
        put_sized(&mut linking, b"\x02\x01\0\x01a\0\0\x03\x01\0\x01b\0\x03\x03");
        let mut program = b"\0asm\x01\0\0\0".to_vec();
        for (id, section) in [
            (1, &[1, 0x60, 0, 0][..]),
            (3, &[2, 0, 0]),
            (7, b"\x01\x01f\0\0"),
            (10, &code),
            (11, b"\x01\0\x41\0\x0b\x06onetwo"),
            (0, &linking),
            (0, b"\x0areloc.CODE\x03\x01\x04\x14\x01\0"),
            (0, &naming),
        ] {
            program.push(id);
            put_sized(&mut program, section);
        }
        program
    }

    #[test]
    fn a_constant_stays_only_while_something_that_is_reached_points_to_it() {
        let bytes = program_of(["first", "second"]);
        let holds =
            |program: &Program, part| memchr::memmem::find(&program.write(), part).is_some();
        let mut program = Program::read(&bytes).unwrap();
        assert!(holds(&program, b"\x06\0\0\0two") && holds(&program, &[1; 200]));
        assert!(!holds(&program, b"linking") && holds(&program, b"second"));
        program.parts[0].skip();
        assert!(holds(&program, b"\x06\0\0\0\0\0\0") && !holds(&program, &[1; 200]));
    }
}
