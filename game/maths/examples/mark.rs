//! Marks each line of its input: a prompt, a key and what was typed, with tabs between them.
//!
//! `scripts/algebra/compare.py` uses it to hold the marker against SymPy.

use maths::question::{Key, Question, Topic, Verdict};

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let [prompt, key, typed] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(std::io::Error::other(format!("{line:?} does not have three parts")));
        };
        let question = |key| Question::new(Topic::PACK, 1, prompt.into(), key, String::new());
        match Key::read(key).map(|key| question(key).mark(typed)) {
            Ok(Verdict::Right) => println!("right"),
            Ok(Verdict::Wrong(_)) => println!("wrong"),
            Ok(Verdict::Hint(hint)) => println!("hint\t{hint}"),
            Err(hint) => println!("no key\t{hint}"),
        }
    }
    Ok(())
}
