//! The units and currency signs that people put beside a number.

/// Signs that go before a price. The first stands for the player's own.
const CURRENCIES: &str = "¤$£€₹¥₴₩₽₺₦₱₪₫";

/// No unit's name has more bytes than this.
const LONGEST: usize = 48;

/// Words after a number that change it, and so are not just the name of what was counted.
const NUMBER_WORDS: &str = "ten hundred thousand million billion dozen half halve third quarter \
    squared cubed root percent time more less fewer left right down below above under over recurring";

/// Each unit's symbol, and its names in the singular.
const UNITS: &[&[&str]] = &[
    &["%", "percent", "per cent"],
    &["°", "º", "˚", "deg", "degree"],
    &["°c", "ºc", "℃", "degrees c", "celsius", "degrees celsius"],
    &["°f", "ºf", "℉", "degrees f", "fahrenheit"],
    &["mm", "millimetre", "millimeter"],
    &["cm", "centimetre", "centimeter"],
    &["m", "metre", "meter"],
    &["km", "kilometre", "kilometer"],
    &["in", "inch", "inche"],
    &["ft", "foot", "feet"],
    &["yd", "yard"],
    &["mi", "mile"],
    &["unit"],
    &["ha", "hectare"],
    &["mg", "milligram"],
    &["g", "gram", "gramme"],
    &["kg", "kilogram", "kilo"],
    &["tonne"],
    &["lb"],
    &["oz", "ounce"],
    &["ml", "millilitre", "milliliter"],
    &["cl", "centilitre", "centiliter"],
    &["l", "litre", "liter", "ltr"],
    &["pint"],
    &["gallon"],
    &["s", "sec", "second"],
    &["min", "minute"],
    &["h", "hr", "hour"],
    &["day"],
    &["week"],
    &["month"],
    &["year", "yr"],
    &["km/h", "kph", "kmh", "kmph"],
    &["mi/h", "mph"],
    &["p", "pence", "penny"],
    &["¢", "cent"],
    &["$", "dollar", "usd"],
    &["£", "pound", "gbp"],
    &["€", "euro", "eur"],
    &["₹", "rupee", "inr"],
    &["¥", "yuan", "yen"],
];

pub fn is_currency(unit: &str) -> bool {
    unit.chars().count() == 1 && CURRENCIES.contains(unit)
}

/// The one spelling of a known unit: `cm²` for `cm2`, `sq cm` or `square centimetres`.
pub fn symbol(unit: &str) -> Option<String> {
    let unit = unit.trim().trim_end_matches('.').to_lowercase();
    let named = |name: &str| {
        // A plural ends in s, but ms is not metres.
        let singular = name.strip_suffix('s').filter(|rest| rest.len() > 1).unwrap_or(name);
        let known = UNITS.iter().find(|names| names.contains(&name) || names.contains(&singular));
        known.map(|names| names[0].to_string()).or_else(|| is_currency(name).then(|| name.into()))
    };
    let powered = |name: &str| {
        let name = name.trim();
        let powers = [
            ("²", ["square ", "sq ", "sq. "], ["²", "^2", "2", " squared"]),
            ("³", ["cubic ", "cu ", "cu. "], ["³", "^3", "3", " cubed"]),
        ];
        named(name).or_else(|| {
            powers.iter().find_map(|(power, before, after)| {
                let base = before.iter().find_map(|word| name.strip_prefix(word));
                let base = base.or_else(|| after.iter().find_map(|end| name.strip_suffix(end)))?;
                named(base)
                    .filter(|base| base.is_ascii() && base.starts_with(char::is_alphabetic))
                    .map(|base| base + power)
            })
        })
    };
    powered(&unit).or_else(|| {
        let (top, bottom) = unit.split_once('/').or_else(|| unit.split_once(" per "))?;
        Some(format!("{}/{}", powered(top)?, powered(bottom)?))
    })
}

/// Whether `typed` is the unit that was `asked` for.
pub fn agree(typed: &str, asked: &str) -> bool {
    let spelling = |unit: &str| {
        symbol(unit).unwrap_or_else(|| unit.to_lowercase().trim_end_matches('s').into())
    };
    let (typed, asked) = (spelling(typed), spelling(asked));
    typed == asked
        || (asked == "¤" && is_currency(&typed))
        || (typed == "°" && asked.starts_with('°'))
        || asked.strip_prefix('°') == Some(&typed)
}

/// `12` for `12 sweets`, if the question asks how many sweets.
pub fn without_noun<'a>(text: &'a str, question: &str) -> &'a str {
    let number = text.trim_end_matches('.').trim_end_matches(char::is_alphabetic);
    let noun = text[number.len()..].trim_end_matches('.').to_lowercase();
    let (stem, question) = (noun.trim_end_matches('s'), question.to_lowercase());
    let words = || question.split(|c: char| !c.is_alphabetic());
    let counts = stem.len() > 2
        && symbol(&noun).is_none()
        && number.trim_end().ends_with(|c: char| c.is_ascii_digit())
        && !stem.ends_with("th")
        && !NUMBER_WORDS.split_whitespace().any(|word| word.trim_end_matches('s') == stem)
        && words().any(|word| word == "many")
        && words().any(|word| word.starts_with(stem));
    if counts {
        number.trim_end()
    } else {
        text
    }
}

/// Parts a number from the unit before or after it. A unit is a known one, or the one `asked` for.
pub fn split<'a>(text: &'a str, asked: Option<&str>) -> (String, Option<&'a str>) {
    let text = text.trim();
    let unsigned = text.trim_start_matches(['-', '+']);
    if let Some(sign) = unsigned.chars().next().filter(|&c| CURRENCIES.contains(c)) {
        let (unit, size) = unsigned.split_at(sign.len_utf8());
        // People write £2.50p.
        let size =
            size.strip_suffix('p').filter(|_| sign == '£' && size.contains('.')).unwrap_or(size);
        return (format!("{}{}", &text[..text.len() - unsigned.len()], size.trim()), Some(unit));
    }
    let is_unit = |unit: &str| symbol(unit).is_some() || asked.is_some_and(|it| agree(unit, it));
    let starts =
        text.char_indices().filter(|&(at, _)| text.len() - at <= LONGEST).filter(|&(at, c)| {
            !c.is_ascii_digit() && c != ' ' && text[..at].trim_end().ends_with(char::is_numeric)
        });
    match starts.map(|(at, _)| text.split_at(at)).find(|(_, unit)| is_unit(unit)) {
        Some((number, unit)) => (number.trim().into(), Some(unit)),
        None => (text.into(), None),
    }
}

/// A number with its unit: `−£5`, `75°`, `18 cm`.
pub fn beside(number: &str, unit: &str) -> String {
    match number.strip_prefix('−') {
        Some(size) if is_currency(unit) => format!("−{unit}{size}"),
        None if is_currency(unit) => format!("{unit}{number}"),
        _ if unit.starts_with(['°', '%', '¢']) || unit == "p" => format!("{number}{unit}"),
        _ if number == "1"
            && unit.len() > 3
            && symbol(unit).is_some()
            && !unit.contains(['/', ' ']) =>
        {
            format!("1 {}", if unit == "inches" { "inch" } else { unit.trim_end_matches('s') })
        }
        _ => format!("{number} {unit}"),
    }
}

/// Whether `typed` could be the unit of the answer to `prompt`, which has none in its key.
pub fn fits(typed: &str, prompt: &str) -> Result<(), Option<String>> {
    let lower = prompt.to_lowercase();
    let words: Vec<&str> = lower
        .split(|c: char| c.is_whitespace() || ",.?!:;()".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let asked = words.windows(2).rev().find_map(|pair| match pair {
        ["in", unit] if *unit != "in" && symbol(unit).is_some() => Some(*unit),
        ["the" | "what" | "a" | "many", "percentage" | "percent" | "per" | "%"] => Some("%"),
        _ => None,
    });
    let typed_symbol = symbol(typed).unwrap_or_default();
    if let Some(asked) = asked {
        // "In cm" may describe the lengths of a shape whose area is wanted.
        let fits = agree(typed, asked) || agree(typed_symbol.trim_end_matches(['²', '³']), asked);
        return if fits { Ok(()) } else { Err(Some(asked.into())) };
    }
    let mut given = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let after_number = index > 0 && words[index - 1].ends_with(|c: char| c.is_ascii_digit());
        let unit = split(word, None).1.or(Some(*word).filter(|&word| after_number && word != "in"));
        // An angle or a percentage says nothing of what is asked.
        given.extend(unit.and_then(symbol).filter(|unit| unit != "%" && unit != "°"));
    }
    let bases = |unit: &str| {
        unit.split('/')
            .map(|part| part.trim_end_matches(['²', '³']).to_string())
            .collect::<Vec<_>>()
    };
    let given: Vec<String> = given.iter().flat_map(|unit| bases(unit)).collect();
    let is_given = |base: &String| given.iter().any(|unit| agree(base, unit));
    let named = words.iter().any(|word| *word != "in" && agree(word, typed));
    let has = |signs: &[&str]| signs.iter().any(|sign| lower.contains(sign));
    let fits = match &*typed_symbol {
        "%" => false,
        "°" => has(&["°", "angle", "degree", "bearing", "temperature", "θ"]),
        _ if given.is_empty() => named || !has(&["how many"]),
        _ => named || bases(&typed_symbol).iter().all(is_given),
    };
    fits.then_some(()).ok_or(None)
}

/// `2 hours 30 minutes` as its numbers, and how many of the second unit make the first, which
/// must be the one that was `asked` for.
pub fn compound(text: &str, asked: &str) -> Option<([i64; 2], i64)> {
    const PARTS: [(&str, &str, i64); 9] = [
        ("h", "min", 60),
        ("min", "s", 60),
        ("km", "m", 1000),
        ("m", "cm", 100),
        ("cm", "mm", 10),
        ("kg", "g", 1000),
        ("l", "ml", 1000),
        ("ft", "in", 12),
        ("year", "month", 12),
    ];
    let text = text.replace(" and ", " ").replace(", ", " ");
    let digit = |c: char| c.is_ascii_digit();
    let unit = text.find(|c| !digit(c))?;
    let (large, small) = text.split_at(unit + text[unit..].find(digit)?);
    let part = |text: &str| {
        let (number, unit) = split(text, None);
        Some((number.parse::<u32>().ok()?.into(), symbol(unit?)?))
    };
    let ((wholes, first), (rest, second)) = (part(large)?, part(small)?);
    let &(.., size) = PARTS.iter().find(|parts| (parts.0, parts.1) == (&*first, &*second))?;
    (agree(&first, asked) && rest < size).then_some(([wholes, rest], size))
}
