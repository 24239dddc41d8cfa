//! A walk through XML that holds none of it in memory.

use crate::import::error::Fault;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{escape::unescape, Reader};

/// Names are without their prefixes.
pub enum Step<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

#[derive(Clone, Copy)]
pub struct Tag<'a>(&'a BytesStart<'a>);

impl Tag<'_> {
    /// Empty if there is no such attribute.
    pub fn get(self, name: &str) -> String {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found = attributes.find(|found| found.key.local_name().as_ref() == name.as_bytes());
        let value = found.and_then(|found| Some(unescape(text(&found.value)).ok()?.into_owned()));
        value.unwrap_or_default()
    }

    pub fn number<T: std::str::FromStr>(self, name: &str) -> Option<T> {
        self.get(name).parse().ok()
    }
}

pub fn walk(xml: &str, mut visit: impl FnMut(Step) -> Result<(), Fault>) -> Result<(), Fault> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(|_| Fault::DamagedWorkbook)? {
            Event::Start(tag) => {
                depth += 1;
                visit(Step::Open(text(tag.local_name().as_ref()), Tag(&tag)))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Step::Close(text(tag.local_name().as_ref())))?;
            }
            Event::Text(run) => visit(Step::Text(text(&run)))?,
            Event::CData(run) => visit(Step::Text(text(&run)))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", text(&name));
                visit(Step::Text(&unescape(&entity).map_err(|_| Fault::DamagedWorkbook)?))?;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Fault::DamagedWorkbook),
            _ => {}
        }
    }
}

/// The reader cuts sound text only at ASCII marks.
fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}
