//! The XML files inside a workbook, unpacked within a limit.

use crate::import::error::Fault;
use roxmltree::{Document, Node};
use std::io::{Cursor, Read};
use zip::ZipArchive;

pub const DAMAGED: &str = "The workbook is damaged or cut short. Save it again.";
const HUGE: &str = "The workbook unpacks to more than 32 MB. Copy the questions to a new one.";
const MOST_UNPACKED: u64 = 32 << 20;
/// Tags and attributes in one file, each of which takes many times its size once it is parsed.
const MOST_MARKS: usize = 4_000_000;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked, whatever sizes the archive claims.
    allowance: u64,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let zip = ZipArchive::new(Cursor::new(bytes)).or(Err(DAMAGED))?;
        let fits = zip.decompressed_size().is_none_or(|size| size <= MOST_UNPACKED.into());
        fits.then_some(Self { zip, allowance: MOST_UNPACKED }).ok_or(HUGE.into())
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, Fault> {
        let Some(index) = self.zip.index_for_name(name) else { return Ok(None) };
        let (part, mut bytes) = (self.zip.by_index(index).or(Err(DAMAGED))?, Vec::new());
        let read = part.take(self.allowance + 1).read_to_end(&mut bytes).or(Err(DAMAGED))?;
        self.allowance = self.allowance.checked_sub(read as u64).ok_or(HUGE)?;
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }

    /// What `read` makes of an XML file. One that is missing has nothing in it.
    pub fn xml<T>(&mut self, name: &str, read: impl FnOnce(Node) -> T) -> Result<T, Fault> {
        let text = self.text(name)?.unwrap_or("<none/>".into());
        if text.matches(['<', '=']).count() > MOST_MARKS {
            return Err(HUGE.into());
        }
        Ok(read(Document::parse(&text).or(Err(DAMAGED))?.root()))
    }
}

/// The elements of this name in `node`. Names are without their prefixes.
pub fn all<'a, 'i>(node: Node<'a, 'i>, name: &'a str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.descendants().filter(move |it| it.tag_name().name() == name)
}

/// Likewise, but only those directly in it.
pub fn children<'a, 'i>(node: Node<'a, 'i>, name: &'a str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |it| it.tag_name().name() == name)
}

/// Empty if there is no such attribute.
pub fn get<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attributes().find(|it| it.name() == name).map_or("", |it| it.value())
}
