//! The HTML of Anki's and Moodle's editors.

use super::{lowered, push_fraction, raised, Unshown};
use html_escape::decode_html_entities;

/// Tags that only change how text looks.
const STYLES: &[&str] =
    &["b", "i", "u", "em", "strong", "span", "font", "small", "big", "code", "var", "mark", "a"];
const BLOCKS: &[&str] = &["p", "div", "li", "ul", "center", "pre", "h1", "h2", "h3", "h4", "h5"];
const PICTURES: &[&str] = &["img", "svg", "video", "audio", "iframe", "object", "embed"];
/// Tags without which the text would say something else.
const MEANINGFUL: &[&str] = &["table", "math", "ol", "s", "del", "strike"];

struct Tag<'a> {
    name: String,
    closes: bool,
    /// All of it, with its angle brackets.
    text: &'a str,
}

/// The tag at the start of `text`. In `a<b and c>d` there is none.
fn tag(text: &str) -> Option<Tag<'_>> {
    let inside = text.strip_prefix('<')?;
    let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let body = inside[..end].trim_start_matches('/').trim_end_matches(['/', ' ']);
    let (name, attributes) = body.split_once(char::is_whitespace).unwrap_or((body, "="));
    let (name, closes) = (name.to_ascii_lowercase(), inside.starts_with('/'));
    attributes.contains('=').then(|| Tag { name, closes, text: &text[..end + 2] })
}

pub fn plain(text: &str) -> Result<String, Unshown> {
    if !text.contains(['<', '&']) {
        return Ok(text.into());
    }
    // An editor splits a raised run wherever its style changes.
    let text = &text.replace("</sup><sup>", "").replace("</sub><sub>", "");
    let lower = text.to_ascii_lowercase();
    // The text so far, and where in it each open `sup` or `sub` began.
    let (mut out, mut starts, mut rest) = (String::new(), Vec::new(), text.as_str());
    // The top of a fraction that is written as a raised number, a slash and a lowered one.
    let mut top = None;
    while let Some(at) = rest.find('<') {
        out += &decode_html_entities(&rest[..at]);
        rest = &rest[at..];
        let Some(tag) = tag(rest) else {
            out.push('<');
            rest = &rest[1..];
            continue;
        };
        rest = &rest[tag.text.len()..];
        let (name, paired) = (tag.name.as_str(), lower.contains(&format!("</{}>", tag.name)));
        match name {
            "br" | "hr" => out.push('\n'),
            _ if PICTURES.contains(&name) => return Err(Unshown::Picture),
            "sup" | "sub" if !paired => return Err(Unshown::Markup(tag.text.into())),
            _ if !paired => out += tag.text,
            "sup" | "sub" if !tag.closes => starts.push(out.len()),
            "sup" | "sub" => {
                let start = starts.pop().ok_or_else(|| Unshown::Markup(tag.text.into()))?;
                let small = out.split_off(start);
                let slashes = ["/<sub>", "⁄<sub>", "&frasl;<sub>"];
                let slash = slashes.iter().find(|slash| rest.starts_with(**slash));
                match (top.take(), slash) {
                    (Some::<String>(top), _) => {
                        push_fraction(&mut out, &top, &small, rest.chars().next());
                    }
                    (None, Some(slash)) if name == "sup" && rest.contains("</sub>") => {
                        (top, rest) = (Some(small), &rest[slash.len() - "<sub>".len()..]);
                    }
                    _ if name == "sup" => out += &raised(&small),
                    _ => out += &lowered(&small),
                }
            }
            _ if tag.text.contains("vertical-align: su") || tag.text.contains("line-through") => {
                return Err(Unshown::Markup(tag.text.into()));
            }
            _ if STYLES.contains(&name) => {}
            _ if BLOCKS.contains(&name) => out.extend((!out.ends_with('\n')).then_some('\n')),
            _ if MEANINGFUL.contains(&name) => return Err(Unshown::Markup(format!("<{name}>"))),
            _ => out += tag.text,
        }
    }
    if !starts.is_empty() {
        return Err(Unshown::Markup("<sup>".into()));
    }
    Ok(out + &decode_html_entities(rest))
}
