//! The LaTeX of school maths: fractions, powers, roots and signs.

use super::{lowered, one_thing, push_fraction, raised, Unshown};

/// What opens and closes a formula. The square ones are Anki's.
const DELIMITERS: &[(&str, &str)] = &[
    ("\\(", "\\)"),
    ("\\[", "\\]"),
    ("$$", "$$"),
    ("[$$]", "[/$$]"),
    ("[$]", "[/$]"),
    ("[latex]", "[/latex]"),
    ("<anki-mathjax>", "</anki-mathjax>"),
    ("$", "$"),
];

/// Each command, and the sign that it stands for.
const SIGNS: &str = "times × div ÷ cdot · pm ± le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ \
    neq ≠ lt < gt > approx ≈ equiv ≡ propto ∝ infty ∞ circ ° degree ° angle ∠ triangle △ square □ \
    Box □ parallel ‖ perp ⊥ cap ∩ cup ∪ in ∈ to → rightarrow → Rightarrow ⇒ ldots … dots … \
    cdots … prime ′ colon : pounds £ euro € pi π theta θ alpha α beta β gamma γ delta δ Delta Δ \
    lambda λ mu μ sigma σ phi φ xi ξ % % $ $ & & # # _ _ { { } }";
const FUNCTIONS: &[&str] = &["sin", "cos", "tan", "log", "ln"];
/// Commands that only change how their argument looks.
const STYLES: &[&str] =
    &["text", "textrm", "textbf", "textit", "mbox", "mathrm", "mathbf", "mathit", "operatorname"];
const SPACES: &[&str] = &[" ", ",", ";", ":", "quad", "qquad"];
const IGNORED: &[&str] = &["left", "right", "big", "Big", "displaystyle", "textstyle", "!"];
const DEEPEST: usize = 12;

pub fn plain(text: &str) -> Result<String, Unshown> {
    let (mut out, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        if let Some((formula, after)) = formula(rest, &out) {
            let mut inside = Formula { rest: formula.trim(), depth: 0 };
            let written = inside.sequence()?;
            // A whole number just outside would run into a fraction.
            if out.ends_with(|c: char| c.is_ascii_digit()) && formula.contains("frac") {
                out.push(' ');
            }
            out +=
                &written.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
            rest = after;
        } else if c == '\\'
            && rest[1..].starts_with(|c: char| c.is_alphabetic() || "([%$".contains(c))
        {
            // People also leave out the delimiters.
            let mut bare = Formula { rest: &rest[1..], depth: 0 };
            match bare.command(&mut out) {
                Ok(()) => rest = bare.rest,
                Err(unshown) if rest[1..].starts_with(['(', '[']) || rest.contains('{') => {
                    return Err(unshown);
                }
                Err(_) => (out, rest) = (out + "\\", &rest[1..]),
            }
        } else if let Some(after) = rest.strip_prefix("^{").filter(|after| after.contains('}')) {
            let mut index = Formula { rest: after, depth: 1 };
            out += &raised(&index.sequence()?);
            rest = index.rest;
        } else {
            out.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    Ok(out)
}

/// The formula at the start of `text`, and what follows it.
fn formula<'a>(text: &'a str, before: &str) -> Option<(&'a str, &'a str)> {
    let (open, close) = DELIMITERS.iter().find(|(open, _)| text.starts_with(open))?;
    let (inside, after) = text[open.len()..].split_once(close)?;
    let digit = |c: char| c.is_ascii_digit();
    let has_word = || inside.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    let prices = inside.trim() != inside
        || before.ends_with(digit)
        || after.starts_with(digit)
        || inside.ends_with(['(', '/', '-', '+', '=', '\\'])
        || (!inside.contains('\\') && has_word());
    let spaced_formula = inside.contains(['\\', '^']) && !after.starts_with(digit);
    (!inside.is_empty()
        && (*open != "$" || !prices || (spaced_formula && !inside.starts_with(digit))))
    .then_some((inside, after))
}

struct Formula<'a> {
    rest: &'a str,
    /// How many braces are open.
    depth: usize,
}

impl Formula<'_> {
    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    /// Up to the brace that closes it, or the end.
    fn sequence(&mut self) -> Result<String, Unshown> {
        let mut out = String::new();
        loop {
            match self.next() {
                None if self.depth == 0 => return Ok(out),
                Some('}') if self.depth > 0 => return Ok(out),
                None => return Err(Unshown::Markup("{".into())),
                Some(c @ ('}' | '&')) => return Err(Unshown::Markup(c.into())),
                Some('{') => out += &self.deeper(Self::sequence)?,
                Some('^') => out += &raised(&self.argument()?),
                Some('_') => out += &lowered(&self.argument()?),
                Some('\\') => self.command(&mut out)?,
                Some('-') => out.push('−'),
                Some('~' | '\n') => out.push(' '),
                Some('$') => {}
                Some(c) => out.push(c),
            }
        }
    }

    fn deeper(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<String, Unshown>,
    ) -> Result<String, Unshown> {
        if self.depth == DEEPEST {
            return Err(Unshown::Markup("{{{".into()));
        }
        self.depth += 1;
        let text = read(self);
        self.depth -= 1;
        text
    }

    /// A group in braces, a command or one character.
    fn argument(&mut self) -> Result<String, Unshown> {
        self.rest = self.rest.trim_start();
        self.deeper(|this| match this.next() {
            Some('{') => this.sequence(),
            Some('\\') => {
                let mut out = String::new();
                this.command(&mut out).map(|()| out)
            }
            Some('}') | None => Err(Unshown::Markup("{".into())),
            Some(c) => Ok(c.into()),
        })
    }

    /// What comes next, with any sign that begins a command left out of account.
    fn following(&self) -> Option<char> {
        let joining = ["\\pi", "\\sqrt", "\\frac", "\\left(", "\\theta"];
        let joins = joining.iter().any(|command| self.rest.starts_with(command));
        joins.then_some('(').or(self.rest.chars().next())
    }

    /// Reads the command after a backslash.
    fn command(&mut self, out: &mut String) -> Result<(), Unshown> {
        let letters = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let first = self.rest.chars().next().map_or(0, char::len_utf8);
        let name;
        (name, self.rest) = self.rest.split_at(letters.max(first));
        let signs: Vec<&str> = SIGNS.split_whitespace().collect();
        match name {
            "frac" | "dfrac" | "tfrac" => {
                let (top, bottom) = (self.argument()?, self.argument()?);
                push_fraction(out, &top, &bottom, self.following());
            }
            "sqrt" => {
                let index = self.rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
                let sign = match index.map(|(index, _)| index) {
                    None | Some("2") => "√".into(),
                    Some("3") => "∛".into(),
                    Some(index) => format!("{}√", raised(index)),
                };
                self.rest = index.map_or(self.rest, |(_, rest)| rest);
                let root = sign + &one_thing(&self.argument()?);
                let joins = self.rest.starts_with(|c: char| c.is_alphanumeric() || c == '^');
                *out += &if joins { format!("({root})") } else { root };
            }
            "\\" => out.push('\n'),
            _ if STYLES.contains(&name) => *out += &self.argument()?.replace('−', "-"),
            _ if FUNCTIONS.contains(&name) => *out += name,
            _ if SPACES.contains(&name) => out.push(' '),
            _ if IGNORED.contains(&name) => {}
            _ => match signs.chunks(2).find(|pair| pair[0] == name).map(|pair| pair[1]) {
                // The space that ends the command would leave its sign lopsided.
                Some(sign) if "×÷·≤≥≠≈<>".contains(sign) => {
                    *out = format!("{} {sign} ", out.trim_end_matches(' '));
                    self.rest = self.rest.trim_start_matches(' ');
                }
                Some(sign) => *out += sign,
                None => return Err(Unshown::Markup(format!("\\{name}"))),
            },
        }
        Ok(())
    }
}
