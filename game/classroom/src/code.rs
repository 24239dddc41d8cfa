//! Bytes as symbols that survive a message, a link or being typed: Crockford's base 32.
//!
//! Inside are a version, a length, the bytes and their CRC-32. With the length, a reader knows
//! where a code ends and the rest of a message begins. The sum finds damage, not forgery.

use base32::Alphabet::Crockford;

/// The largest number of three bytes.
pub const SHORT: u32 = 0xff_ffff;
/// More bytes than any code holds.
const MOST_BYTES: usize = 1400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Damaged,
    /// It is whole, but of a later version.
    Newer,
}

pub fn write(version: u32, body: &[u8]) -> String {
    let mut bytes = Vec::new();
    [version, body.len() as u32].into_iter().for_each(|number| put(&mut bytes, number));
    bytes.extend(body);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    base32::encode(Crockford, &bytes)
}

/// The version and the bytes of the code that `symbols` begin with, and how many of them it takes.
pub fn read(symbols: &str, newest: u32) -> Result<(u32, Vec<u8>, usize), Unread> {
    let first = |bytes: usize| {
        let count = (bytes * 8).div_ceil(5);
        Some((base32::decode(Crockford, symbols.get(..count)?)?, count))
    };
    let whole = || {
        let (start, _) = first(5)?;
        let mut rest = Reader(&start);
        let (version, length) = (rest.number()?, rest.number()? as usize);
        let head = start.len() - rest.0.len();
        let (bytes, count) = first(head + length.min(MOST_BYTES) + 4)?;
        let (summed, sum) = bytes.split_last_chunk()?;
        let is_whole = crc32fast::hash(summed) == u32::from_le_bytes(*sum);
        is_whole.then(|| (version, summed[head..].to_vec(), count))
    };
    match whole() {
        Some(known) if (1..=newest).contains(&known.0) => Ok(known),
        Some(_) => Err(Unread::Newer),
        None => Err(Unread::Damaged),
    }
}

/// Seven bits a byte, the lowest first, so that a small number takes one.
pub fn put(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// What is left to read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: u32) -> Option<&'a [u8]> {
        self.0.split_off(..count as usize)
    }

    pub fn short(&mut self) -> Option<u32> {
        Some(self.take(3)?.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    /// As [`put`] writes it.
    pub fn number(&mut self) -> Option<u32> {
        let length = self.0.iter().take(5).position(|&byte| byte < 0x80)? as u32 + 1;
        let bytes = self.take(length)?.iter().rev();
        bytes.fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)).try_into().ok()
    }
}
