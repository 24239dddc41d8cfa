//! Builds a copy of `data` into the program, for when no folder of that name is at hand.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn list(folder: &Path, name: &str, table: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) =
            (entry.path(), format!("{name}/{}", entry.file_name().to_string_lossy()));
        if path.is_dir() {
            list(&path, &name, table)?;
        } else {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../\", {name:?})");
            writeln!(table, "({name:?}, include_bytes!({path})),").map_err(io::Error::other)?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../data");
    let mut table = String::new();
    list(Path::new("../data"), "data", &mut table)?;
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("data.rs"), format!("&[\n{table}]"))
}
