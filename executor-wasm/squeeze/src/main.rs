//! `squeeze trim PROGRAM DATA OUT` leaves out of the program what that data can never reach.
//! `squeeze split DATA FOLDER` writes the data there in parts, in a form that packs better.
//! `squeeze xz FILE OUT` packs a file for the page to unpack.

mod editing;
mod pack;
mod program;
mod trim;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use program::Outcome;
use std::{fs, io::Write, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let Err(problem) = run(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("squeeze: {problem}");
    ExitCode::from(2)
}

fn run(arguments: &[&str]) -> Outcome<()> {
    let read = |path: &str| fs::read(path).map_err(|error| format!("cannot read {path}: {error}"));
    let write = |path: &str, bytes| {
        fs::write(path, bytes).map_err(|error| format!("cannot write {path}: {error}"))
    };
    let (bytes, out) = match *arguments {
        ["trim", program, data, out] => {
            let advice =
                |problem| format!("{problem}. Bring executor-wasm/squeeze/src/trim.rs up to date.");
            (trim::trimmed(&read(program)?, &read(data)?).map_err(advice)?, out)
        }
        ["split", data, folder] => {
            for (name, part) in pack::split(&read(data)?)? {
                write(&format!("{folder}/{name}.pack"), part)?;
            }
            return Ok(());
        }
        ["xz", file, out] => (xz(&read(file)?)?, out),
        _ => return Err("say trim PROGRAM DATA OUT, split DATA FOLDER, or xz FILE OUT".into()),
    };
    Ok(write(out, bytes)?)
}

fn xz(bytes: &[u8]) -> Outcome<Vec<u8>> {
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    let lzma = &mut options.lzma_options;
    // The page has to find room for the dictionary, and gains little by a longer one.
    lzma.dict_size = 1 << 23;
    // Neither code nor scenes are laid out in words of a fixed size.
    (lzma.lc, lzma.pb, lzma.nice_len) = (4, 0, 273);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    use unpack::Unpacker;

    fn unpacked(file: &[u8], piece: usize) -> Option<Vec<u8>> {
        let (mut unpacker, mut content) = (Unpacker::default(), Vec::new());
        for chunk in file.chunks(piece) {
            unpacker.room(chunk.len()).copy_from_slice(chunk);
            while let bytes @ [_, ..] = unpacker.step().ok()? {
                content.extend(bytes);
            }
        }
        unpacker.is_whole().then_some(content)
    }

    #[test]
    fn a_file_comes_back_in_pieces_of_any_size_but_not_if_damaged_or_cut_short() {
        let noise =
            (0..70_000u32).map(|n| (n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 24) as u8);
        let content: Vec<u8> = noise.chain(std::iter::repeat_n(7, 3 << 20)).collect();
        let mut file = super::xz(&content).unwrap();
        for piece in [1, 5, 4096, usize::MAX] {
            assert!(unpacked(&file, piece).as_ref() == Some(&content), "pieces of {piece}");
        }
        assert!(unpacked(&file[..file.len() - 1], 4096).is_none());
        file[1000] ^= 1;
        assert!(unpacked(&file, 4096).is_none());
    }
}
