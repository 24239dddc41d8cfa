//! A homework's code, which can be pasted, read out or typed: `BRME-` and groups of symbols.

use crate::code::{self, Unread};

pub(super) const PREFIX: &str = "BRME";
pub(super) const GROUP: usize = 5;
/// More symbols than the fullest code has.
pub(super) const LONGEST: usize = 1400;
/// Version 1 has no helped answers, and names no step of a seal.
const VERSION: u32 = 2;

pub(super) fn write(body: &[u8]) -> String {
    let symbols = code::write(VERSION, body);
    let groups: Vec<_> = symbols.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    // Or chance could put what looks like the start of another code in the middle of this one.
    format!("{PREFIX}-{}", groups.join("-").replace("BRME-", "BRM-E"))
}

pub(super) fn read(symbols: &str) -> Result<(u32, Vec<u8>, usize), Unread> {
    code::read(symbols, VERSION)
}
