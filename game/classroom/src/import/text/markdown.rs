//! The Markdown of a GIFT question, as HTML.

/// Marks that come in pairs, the longer first.
const PAIRS: [(&str, &str); 7] =
    [("***", "b"), ("**", "b"), ("__", "b"), ("~~", "s"), ("*", "i"), ("_", "i"), ("`", "code")];

pub fn html(text: &str) -> String {
    let (mut out, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        let pair = |&(mark, tag): &(&str, &'static str)| {
            let (inside, after) = rest.strip_prefix(mark)?.split_once(mark)?;
            // The single marks of 2*3*4 and x_1 + x_2 are maths.
            let joined =
                out.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
            let hugs = inside.trim() == inside && inside.starts_with(|c| c != '_' && c != '*');
            (hugs && (mark.len() > 1 || !joined)).then_some((tag, inside, after))
        };
        if let Some((tag, inside, after)) = PAIRS.iter().find_map(pair) {
            out += &format!("<{tag}>{}</{tag}>", html(inside));
            rest = after;
        } else {
            let escaped = rest.strip_prefix('\\').filter(|it| it.starts_with(['*', '_', '`']));
            let (character, after) = escaped.unwrap_or(rest).split_at(c.len_utf8());
            out += character;
            rest = after;
        }
    }
    // A row of dashes under the headings makes a table.
    if out.replace([' ', ':'], "").contains("-|-") {
        return format!("<table>{out}</table>");
    }
    out
}
