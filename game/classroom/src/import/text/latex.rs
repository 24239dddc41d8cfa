//! The LaTeX of school maths: fractions, powers, roots and signs. Any other command is a fault.
//!
//! The web game links this, and a parser of all of LaTeX is too large for its download.

use super::notation::{lowered, one_thing, picks_out_digits, push_fraction, raised, unshown, GAP};
use crate::import::error::Fault;

/// What opens and closes a formula. The square ones are Anki's.
const DELIMITERS: &[(&str, &str)] = &[
    ("\\(", "\\)"),
    ("\\[", "\\]"),
    ("$$", "$$"),
    ("[$$]", "[/$$]"),
    ("[$]", "[/$]"),
    ("[latex]", "[/latex]"),
    ("$", "$"),
];

/// Each command, and the sign that it stands for.
const SIGNS: &str = "times × div ÷ cdot · pm ± le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ \
    neq ≠ lt < gt > approx ≈ equiv ≡ propto ∝ infty ∞ circ ∘ degree ° angle ∠ triangle △ square □ \
    Box □ parallel ‖ perp ⊥ cap ∩ cup ∪ in ∈ to → rightarrow → Rightarrow ⇒ ldots … dots … \
    cdots … prime ′ colon : pounds £ euro € pi π theta θ alpha α beta β gamma γ delta δ Delta Δ \
    lambda λ mu μ sigma σ phi φ xi ξ omega ω rho ρ \
    notin ∉ subset ⊂ subseteq ⊆ emptyset ∅ cong ≅ sim ∼ mid | vert | lvert | rvert | therefore ∴ % % $ $ & & # # _ _ { { } }";
/// Commands that only change how their argument looks.
const STYLES: &[&str] =
    &["text", "textrm", "textbf", "textit", "mbox", "mathrm", "mathbf", "mathit", "operatorname"];
/// Commands that a fraction would run into.
const JOINING: &[&str] = &["\\pi", "\\sqrt", "\\frac", "\\dfrac", "\\left(", "\\theta"];
const DEEPEST: usize = 24;

pub fn plain(text: &str) -> Result<String, Fault> {
    let (mut out, mut bare) = (String::new(), Formula { rest: text, depth: 0 });
    while let Some(c) = bare.rest.chars().next() {
        let rest = &bare.rest[c.len_utf8()..];
        let command =
            |rest: &str| rest.starts_with(|c: char| c.is_alphabetic() || "([%$".contains(c));
        if let Some((formula, after)) = formula(bare.rest, &out) {
            let (mut inside, mut written) =
                (Formula { rest: formula.trim(), depth: 0 }, String::new());
            while !inside.rest.is_empty() {
                inside.piece(&mut written)?;
            }
            // A whole number just outside would run into a fraction.
            out.extend(
                (out.ends_with(char::is_numeric) && formula.contains("frac")).then_some(' '),
            );
            out += &written.split(' ').filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
            bare.rest = after;
        } else if (c == '\\' && command(rest))
            || ("^_".contains(c) && rest.starts_with(['{', '\\']))
        {
            // People also leave out the delimiters.
            bare.piece(&mut out)?;
        } else {
            out.push(c);
            bare.rest = rest;
        }
    }
    Ok(out)
}

/// The formula at the start of `text`, and what follows it.
fn formula<'a>(text: &'a str, before: &str) -> Option<(&'a str, &'a str)> {
    let (open, close) = DELIMITERS.iter().find(|(open, _)| text.starts_with(open))?;
    let (inside, after) = text[open.len()..].split_once(close)?;
    let has_word = inside.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    let is_loose = inside.trim() != inside || inside.ends_with(['(', '/', '-', '+', '=', '\\']);
    let is_latex =
        inside.contains(['\\', '^']) && !(is_loose && inside.starts_with(char::is_numeric));
    // The dollars of $5 and 6$ are money.
    let prices = after.starts_with(char::is_numeric)
        || (!is_latex && (is_loose || has_word || before.ends_with(char::is_numeric)));
    (!inside.is_empty() && (*open != "$" || !prices)).then_some((inside, after))
}

struct Formula<'a> {
    rest: &'a str,
    /// How many pieces are being read, each inside the last.
    depth: usize,
}

impl Formula<'_> {
    /// Reads a group in braces, a command or one character.
    fn piece(&mut self, out: &mut String) -> Result<(), Fault> {
        let c = self.rest.chars().next().filter(|_| self.depth < DEEPEST).ok_or(unshown("{"))?;
        (self.rest, self.depth) = (&self.rest[c.len_utf8()..], self.depth + 1);
        match c {
            '{' => {
                while !self.skip("}") {
                    self.piece(out)?;
                }
            }
            '}' | '&' => return Err(unshown(&c.to_string())),
            '_' if self.skip(&GAP[1..]) => *out += GAP,
            '_' => *out += &lowered(&self.argument()?),
            '^' => *out += &raised(&self.argument()?),
            '\\' => self.command(out)?,
            '-' => out.push('−'),
            '~' | '\n' => out.push(' '),
            _ => out.extend((c != '$').then_some(c)),
        }
        self.depth -= 1;
        Ok(())
    }

    fn skip(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn argument(&mut self) -> Result<String, Fault> {
        let mut out = String::new();
        self.rest = self.rest.trim_start();
        self.piece(&mut out).map(|()| out)
    }

    /// Reads the command after a backslash.
    fn command(&mut self, out: &mut String) -> Result<(), Fault> {
        let letters = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let first = self.rest.chars().next().map_or(0, char::len_utf8);
        let name;
        (name, self.rest) = self.rest.split_at(letters.max(first));
        let signs: Vec<&str> = SIGNS.split_whitespace().collect();
        match name {
            "frac" | "dfrac" | "tfrac" => {
                let (top, bottom) = (self.argument()?, self.argument()?);
                let joins = JOINING.iter().any(|command| self.rest.starts_with(command));
                push_fraction(
                    out,
                    &top,
                    &bottom,
                    joins.then_some('(').or(self.rest.chars().next()),
                );
            }
            "sqrt" => {
                let index = self.rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
                let sign = match index.map_or("2", |(index, _)| index) {
                    "2" => "√".into(),
                    "3" => "∛".into(),
                    index => format!("{}√", raised(index)),
                };
                self.rest = index.map_or(self.rest, |(_, rest)| rest);
                let root = sign + &one_thing(&self.argument()?);
                let joins = self.rest.starts_with(|c: char| c.is_alphanumeric() || c == '^');
                *out += &if joins { format!("({root})") } else { root };
            }
            "\\" => out.push('\n'),
            _ if STYLES.contains(&name) => {
                let text = self.argument()?.replace('−', "-");
                if name.ends_with("bf") && picks_out_digits(out, &text, self.rest) {
                    return Err(unshown(&format!("\\{name}")));
                }
                *out += &text;
            }
            "sin" | "cos" | "tan" | "log" | "ln" => *out += name,
            " " | "," | ";" | ":" | "quad" | "qquad" => out.push(' '),
            "left" | "right" => drop(self.skip(".")),
            "big" | "Big" | "displaystyle" | "textstyle" | "!" => {}
            _ => match signs.chunks(2).find(|pair| pair[0] == name).map(|pair| pair[1]) {
                // The space that ends the command would leave its sign lopsided.
                Some(sign) if "×÷·≤≥≠≈<>".contains(sign) => {
                    *out = format!("{} {sign} ", out.trim_end_matches(' '));
                    self.rest = self.rest.trim_start_matches(' ');
                }
                Some(sign) => *out += sign,
                None => return Err(unshown(&format!("\\{name}"))),
            },
        }
        Ok(())
    }
}
