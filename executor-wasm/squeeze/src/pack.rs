//! What `backrooms pack --binary` writes: a header, and then each file's path and content.

use crate::program::Outcome;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use std::collections::BTreeMap;

const HEADER: &[u8] = b"backrooms pack 1\n";
/// A line for each file that can come during play: the number of its part, a space, and its path.
const PARTS: &str = "data/parts.txt";
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const MEDIA: &[&str] =
    &["png", "jpg", "jpeg", "tga", "gif", "bmp", "tiff", "tif", "dds", "ogg", "wav"];
/// Bytes of pixels above which a picture is left as it is, since the page holds the whole pack.
const LARGEST: usize = 1 << 20;

pub struct File<'a> {
    pub path: &'a str,
    pub bytes: &'a [u8],
}

impl File<'_> {
    pub fn is(&self, kinds: &[&str]) -> bool {
        let kind = self.path.rsplit('.').next().unwrap_or_default();
        kinds.iter().any(|it| it.eq_ignore_ascii_case(kind))
    }
}

pub fn files_of(pack: &[u8]) -> Outcome<Vec<File<'_>>> {
    let (mut rest, mut files) =
        (pack.strip_prefix(HEADER).ok_or("the data is not a pack")?, vec![]);
    let mut part = || {
        let (length, after) = rest.split_first_chunk()?;
        let (part, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        rest = after;
        Some(part)
    };
    while let Some(path) = part() {
        let bytes = part().ok_or("the pack is cut short")?;
        files.push(File { path: std::str::from_utf8(path)?, bytes });
    }
    Ok(files)
}

/// Packs by name: `data`, which the engine can start on, level 1's pictures and sounds as `media`,
/// and then `later1` and so on. PNG files are uncompressed inside, since xz then makes them a sixth
/// smaller than they were.
pub fn split(pack: &[u8]) -> Outcome<BTreeMap<String, Vec<u8>>> {
    let files = files_of(pack)?;
    let list = files.iter().find(|file| file.path == PARTS).map_or(&[][..], |file| file.bytes);
    let lines = std::str::from_utf8(list)?.lines().filter_map(|line| line.split_once(' '));
    let later = BTreeMap::from_iter(lines.map(|(part, path)| (path, format!("later{part}"))));
    let mut packs = BTreeMap::from(["data", "media"].map(|name| (name.into(), HEADER.to_vec())));
    // On the web the engine takes every id from the registry.
    for file in files.iter().filter(|file| !file.is(&["meta"]) && file.path != PARTS) {
        let first = if file.is(MEDIA) { "media" } else { "data" };
        let name = later.get(file.path).map_or(first, String::as_str);
        let pack = packs.entry(name.into()).or_insert_with(|| HEADER.to_vec());
        let loose = uncompressed(file.bytes);
        for part in [file.path.as_bytes(), loose.as_deref().unwrap_or(file.bytes)] {
            pack.extend(u32::try_from(part.len())?.to_le_bytes());
            pack.extend(part);
        }
    }
    Ok(packs)
}

fn uncompressed(file: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut png, mut pixels) = (file.strip_prefix(PNG)?, PNG.to_vec(), Vec::new());
    // A chunk is its body's length, its kind, its body and a checksum.
    while let Some(length) = rest.first_chunk().map(|it| u32::from_be_bytes(*it) as usize) {
        let (chunk, after) = rest.split_at_checked(length + 12)?;
        rest = after;
        if let Some(body) = chunk[4..length + 8].strip_prefix(b"IDAT") {
            pixels.extend(body);
            continue;
        }
        if !pixels.is_empty() {
            let plain = decompress_to_vec_zlib_with_limit(&std::mem::take(&mut pixels), LARGEST);
            let body = [b"IDAT", &compress_to_vec_zlib(&plain.ok()?, 0)[..]].concat();
            png.extend((body.len() as u32 - 4).to_be_bytes());
            png.extend(&body);
            png.extend(crc32fast::hash(&body).to_be_bytes());
        }
        png.extend(chunk);
    }
    Some(png)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(file: &[u8]) -> Vec<u8> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    fn split_of(parts: &[&[u8]]) -> BTreeMap<String, Vec<u8>> {
        let sized = parts.iter().map(|part| [&(part.len() as u32).to_le_bytes(), *part].concat());
        split(&[HEADER, &Vec::from_iter(sized).concat()].concat()).unwrap()
    }

    #[test]
    fn each_listed_file_goes_into_its_later_part_and_the_list_into_none() {
        let list = b"1 a b.rgs\n3 c.ogg\n";
        let packs =
            split_of(&[b"a b.rgs", b"", b"c.ogg", b"", b"d.ogg", b"", PARTS.as_bytes(), list]);
        let paths =
            |pack| Vec::from_iter(files_of(pack).unwrap().iter().map(|it| it.path)).concat();
        let found =
            Vec::from_iter(packs.iter().map(|(name, pack)| format!("{name}:{}", paths(pack))));
        assert_eq!(found, ["data:", "later1:a b.rgs", "later3:c.ogg", "media:d.ogg"]);
    }

    #[test]
    fn a_picture_is_set_apart_with_the_same_pixels_and_its_options_stay_unchanged() {
        let picture = &include_bytes!("../../icons/icon-192.png")[..];
        let parts: [&[u8]; 6] = [b"a.PNG", picture, b"a.PNG.meta", b"id", b"a.PNG.options", b"()"];
        let packs = split_of(&parts);
        let [rest, media] = ["data", "media"].map(|name| files_of(&packs[name]).unwrap());
        assert_eq!((rest.len(), media.len()), (1, 1));
        assert!(media[0].bytes.len() > 2 * picture.len());
        assert!(pixels(media[0].bytes) == pixels(picture));
        assert_eq!((rest[0].path, rest[0].bytes), ("a.PNG.options", &b"()"[..]));
    }
}
