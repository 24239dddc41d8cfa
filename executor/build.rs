//! Builds the files that the game uses into the program, for when no `data` folder is at hand.
//! For Windows, it adds the icon and the version.

#[path = "../game/src/files/usage.rs"]
mod usage;

use std::path::{Path, PathBuf};
use std::{env, fs, io};
use usage::{is_readable, Contents, Usage};

/// Of 10. More saves little, and this runs at every change to the data.
const EFFORT: u8 = 5;

fn read(folder: &Path, name: &str, files: &mut Contents) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let own = path.file_name().unwrap_or_default().to_string_lossy();
        let name = format!("{name}/{own}");
        if own.starts_with('.') {
            continue;
        } else if path.is_dir() {
            read(&path, &name, files)?;
        } else if is_readable(&name) {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(())
}

/// Writes `data.rs`, a table of each file's path and its deflated content.
fn build_in_data() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../data");
    let mut files = Contents::new();
    read(Path::new("../data"), "data", &mut files)?;
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let mut table = String::new();
    for (number, name) in Usage::read(&files).used(&files, None).iter().enumerate() {
        let deflated = miniz_oxide::deflate::compress_to_vec(&files[name], EFFORT);
        fs::write(out.join(format!("{number}.deflate")), deflated)?;
        table += &format!("({name:?}, include_bytes!(\"{number}.deflate\")),\n");
    }
    fs::write(out.join("data.rs"), format!("&[\n{table}]"))
}

/// The version is the package's.
fn describe_to_windows() -> io::Result<()> {
    println!("cargo::rerun-if-changed=icon.ico");
    const NAME: &str = "Backrooms: Math Escape";
    winresource::WindowsResource::new()
        .set_icon_with_id("icon.ico", "1")
        .set("ProductName", NAME)
        .set("FileDescription", NAME)
        .set("OriginalFilename", "backrooms.exe")
        .compile()
}

fn main() -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // Not every toolchain has a resource compiler, and the game plays without.
        if let Err(error) = describe_to_windows() {
            println!("cargo::warning=the program gets no icon or version: {error}");
        }
    }
    build_in_data()
}
