//! What `backrooms pack --binary` writes: a header, and then each file's path and content.

use crate::program::Outcome;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

const HEADER: &[u8] = b"backrooms pack 1\n";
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

/// Two packs: what the engine can start on, and the pictures and sounds. PNG files are uncompressed
/// inside, since xz then makes them a sixth smaller than they were.
pub fn split(pack: &[u8]) -> Outcome<[Vec<u8>; 2]> {
    let mut packs = [HEADER.to_vec(), HEADER.to_vec()];
    // On the web the engine takes every id from the registry.
    for file in files_of(pack)?.iter().filter(|file| !file.is(&["meta"])) {
        let (pack, loose) = (&mut packs[usize::from(file.is(MEDIA))], uncompressed(file.bytes));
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

    #[test]
    fn a_picture_is_set_apart_with_the_same_pixels_and_its_options_stay_unchanged() {
        let picture = &include_bytes!("../../icons/icon-192.png")[..];
        let parts: [&[u8]; 6] = [b"a.PNG", picture, b"a.PNG.meta", b"id", b"a.PNG.options", b"()"];
        let sized = parts.map(|part| [&(part.len() as u32).to_le_bytes(), part].concat());
        let [rest, media] = split(&[HEADER, &sized.concat()].concat()).unwrap();
        let (rest, media) = (files_of(&rest).unwrap(), files_of(&media).unwrap());
        assert_eq!((rest.len(), media.len()), (1, 1));
        assert!(media[0].bytes.len() > 2 * picture.len());
        assert!(pixels(media[0].bytes) == pixels(picture));
        assert_eq!((rest[0].path, rest[0].bytes), ("a.PNG.options", &b"()"[..]));
    }
}
