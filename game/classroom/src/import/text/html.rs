//! The HTML of Anki's and Moodle's editors. A tag is dropped only if it changes no meaning, and
//! what only looks like one, as in `a<b`, is left alone.

use super::notation::{lowered, picks_out_digits, push_fraction, raised, unshown, PICTURE};
use crate::import::error::Fault;
use html_escape::decode_html_entities;

const STYLES: &str = "b i em strong span font small big code var mark a nobr o:p";
const BLOCKS: &str = "p div li ul center pre blockquote h1 h2 h3 h4 h5 h6";
const PICTURES: &str = "img svg video audio iframe object embed";
/// Styles that strike out or hide text, or put a bar over it.
const MEANINGFUL: [&str; 5] = ["overline", "through", "border-top", "display:none", ":hidden"];

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Style,
    Block,
    Underline,
    Raise,
    Lower,
    Formula,
}

fn among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// The name of the tag at the start of `text`, and all of it. In `a<b and c>d` there is none.
fn tag(text: &str) -> Option<(String, &str)> {
    let inside = text.strip_prefix('<')?;
    let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let body = inside[..end].trim_start_matches('/').trim_end_matches(['/', ' ']);
    let (name, attributes) = body.split_once(char::is_whitespace).unwrap_or((body, "="));
    attributes.contains('=').then(|| (name.to_ascii_lowercase(), &text[..end + 2]))
}

fn effect(name: &str, tag: &str) -> Result<Effect, Fault> {
    let style = tag.to_lowercase().replace(' ', "");
    if let Some(meaningful) = MEANINGFUL.iter().find(|it| style.contains(**it)) {
        return Err(unshown(meaningful));
    }
    Ok(match name {
        _ if name == "sup" || style.contains("align:super") => Effect::Raise,
        _ if name == "sub" || style.contains("align:sub") => Effect::Lower,
        _ if name == "u" || style.contains("underline") => Effect::Underline,
        "anki-mathjax" => Effect::Formula,
        _ if among(STYLES, name) => Effect::Style,
        _ if among(BLOCKS, name) => Effect::Block,
        _ => return Err(unshown(&format!("<{name}>"))),
    })
}

pub fn plain(text: &str) -> Result<String, Fault> {
    if text.contains("[sound:") || text.split("![").skip(1).any(|rest| rest.contains("](")) {
        return Err(PICTURE.into());
    }
    // An editor splits a raised run wherever its style changes.
    let text = text.replace("</sup><sup>", "").replace("</sub><sub>", "").replace("&frasl;", "⁄");
    let lower = text.to_ascii_lowercase();
    let (mut out, mut rest) = (String::new(), text.as_str());
    // Each open tag, with where in `out` its text begins.
    let mut open: Vec<(String, Effect, usize)> = Vec::new();
    // The top of a fraction that is written as a raised number, a slash and a lowered one.
    let mut top: Option<String> = None;
    while let Some(at) = rest.find('<') {
        out += &decode_html_entities(&rest[..at]);
        let (name, tag) = tag(&rest[at..]).unwrap_or((String::new(), "<"));
        rest = &rest[at + tag.len()..];
        let paired = !name.is_empty() && lower.contains(&format!("</{name}>"));
        if among(PICTURES, &name) {
            return Err(PICTURE.into());
        } else if among("br hr", &name) {
            out.push('\n');
        } else if !paired && !among("sup sub", &name) {
            out += tag;
        } else if !tag.starts_with("</") {
            let effect = effect(&name, tag)?;
            out.extend((effect == Effect::Block && !out.ends_with('\n')).then_some('\n'));
            open.push((name, effect, out.len()));
        } else {
            let closed = open.pop().filter(|(opened, ..)| *opened == name);
            let (_, effect, start) = closed.ok_or_else(|| unshown(tag))?;
            let inside = out.split_off(start);
            // Under a word, a line only stresses it.
            let has_word = inside.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
            let marks = effect == Effect::Underline && !inside.trim().is_empty() && !has_word;
            let below = rest.strip_prefix(['/', '⁄']).filter(|rest| rest.starts_with("<sub>"));
            match (effect, below) {
                (Effect::Raise, Some(below)) => (top, rest) = (Some(inside), below),
                (Effect::Raise, None) => out += &raised(&inside),
                (Effect::Lower, _) => match top.take() {
                    Some(top) => push_fraction(&mut out, &top, &inside, rest.chars().next()),
                    None => out += &lowered(&inside),
                },
                (Effect::Formula, _) => out += &format!("\\({inside}\\)"),
                (Effect::Block, _) => out += &format!("{}\n", inside.trim_end_matches('\n')),
                _ if marks || picks_out_digits(&out, &inside, rest) => {
                    return Err(unshown(&format!("<{name}>{inside}</{name}>")));
                }
                _ => out += &inside,
            }
        }
    }
    match open.iter().find(|(_, effect, _)| !matches!(effect, Effect::Style | Effect::Block)) {
        Some((name, ..)) => Err(unshown(&format!("<{name}>"))),
        None => Ok(out + &decode_html_entities(rest)),
    }
}
