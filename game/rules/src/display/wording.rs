//! Puts some words in place of others, as the game does to its own texts with no guns.

/// Words or phrases, each with what is said in its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording(Vec<(String, String)>);

impl Wording {
    /// From lines such as `fire = cast`. Any other is left out.
    pub fn new<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let mut pairs: Vec<_> = lines.into_iter().filter_map(pair).collect();
        pairs.sort_by_key(|(old, _)| std::cmp::Reverse(old.len()));
        Self(pairs)
    }

    /// Whether [`Wording::new`] can use the line.
    pub fn is_line(line: &str) -> bool {
        pair(line).is_some()
    }

    /// Changes whole words only, in any letter case, and keeps their capitals.
    pub fn apply(&self, text: &str) -> String {
        let (mut changed, mut rest) = (String::new(), text);
        while let Some(next) = rest.chars().next() {
            let begins = |(old, _): &&(String, String)| {
                rest.get(..old.len()).is_some_and(|start| start.eq_ignore_ascii_case(old))
                    && !rest[old.len()..].starts_with(char::is_alphanumeric)
            };
            let in_word = changed.ends_with(char::is_alphanumeric);
            rest = match self.0.iter().filter(|_| !in_word).find(begins) {
                Some((old, new)) => {
                    changed += &cased_like(&rest[..old.len()], new);
                    &rest[old.len()..]
                }
                None => {
                    changed.push(next);
                    &rest[next.len_utf8()..]
                }
            };
        }
        changed
    }
}

fn pair(line: &str) -> Option<(String, String)> {
    let (old, new) = line.split_once('=').map(|(old, new)| (old.trim(), new.trim()))?;
    (!old.is_empty() && !new.is_empty()).then(|| (old.into(), new.into()))
}

fn cased_like(old: &str, new: &str) -> String {
    let mut letters = new.chars();
    match old.starts_with(char::is_uppercase) {
        true if !old.contains(char::is_lowercase) => new.to_uppercase(),
        true => letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(),
        false => new.into(),
    }
}
