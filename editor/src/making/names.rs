//! From what a thing is called to the name of its file, and back.

use super::project::Outcome;
use std::path::{Path, PathBuf};

/// In characters. More would not fit the HUD of a phone.
const LONGEST: usize = 32;

/// A name without the spaces round it, if it will do.
pub fn checked(typed: &str) -> Outcome<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let (length, stem) = (name.chars().count(), stem_of(&name));
    let is_port = ["com", "lpt"].contains(&stem.trim_end_matches(|it: char| it.is_ascii_digit()));
    if name.is_empty() {
        Err("Type a name.".into())
    } else if length > LONGEST {
        Err(format!("That name has {length} characters, and {LONGEST} is the most."))
    } else if stem.is_empty() {
        Err("The name needs a letter or a digit, to name its file after.".into())
    } else if ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || is_port && stem.len() == 4 {
        Err(format!("Windows allows no file called {stem}. Choose another name."))
    } else {
        Ok(name)
    }
}

/// "Manager's Office" gives `managers_office`.
pub fn stem_of(name: &str) -> String {
    let plain = name.replace(['\'', '’'], "").to_lowercase();
    let words = plain.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}

/// `pump_room.rgs` gives "Pump room".
pub fn title_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
    let mut letters = stem.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A file and its folder, for a narrow panel.
pub fn short(path: &Path) -> String {
    let above = path.ancestors().nth(2).unwrap_or("".as_ref());
    path.strip_prefix(above).unwrap_or(path).display().to_string()
}

/// `stem`, `stem_2`, `stem_3` and so on, in a folder.
pub fn numbered<'a>(
    folder: &'a Path,
    stem: &'a str,
    ending: &'a str,
) -> impl Iterator<Item = PathBuf> + 'a {
    let suffix = |number: u32| if number > 1 { format!("_{number}") } else { String::new() };
    (1..).map(move |number| folder.join(format!("{stem}{}{ending}", suffix(number))))
}

/// The first of those that no file has.
pub fn free_path(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    numbered(folder, stem, ending).find(|path| !path.exists()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_a_file_that_stays_in_its_folder_or_a_reason() {
        for (typed, stem) in [
            ("  Manager's   Office ", "managers_office"),
            ("../../Skin-Stealer.rgs", "skin_stealer_rgs"),
            ("Ñandú 2", "ñandú_2"),
            ("Com", "com"),
        ] {
            assert_eq!(stem_of(&checked(typed).unwrap()), stem);
        }
        let long = "x".repeat(33);
        for (typed, reason) in
            [(" ", "Type"), ("../?", "letter"), (&long, "33"), ("NUL", "Windows"), ("com1", "com1")]
        {
            assert!(checked(typed).unwrap_err().contains(reason), "{typed}");
        }
    }
}
