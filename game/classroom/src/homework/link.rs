//! A homework's link. It is a class link with more parameters, so a pack goes after `#questions=`.

use super::assignment::{Comfort, Homework};
use super::error::HomeworkError;
use super::terms::Terms;
use crate::import;
use base64::{engine::general_purpose::URL_SAFE_NO_PAD, Engine};
use maths::learning::{Pack, Selection};
use maths::number::Currency;
use maths::question::MAX_TIER;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use std::collections::BTreeMap;

/// In the order that they are written. HTML reads `&curren` as ¤, so that one follows the `?`. The
/// check comes early, so that no link can lose it and keep its goal.
const PARAMETERS: [&str; 11] = [
    "currency",
    "homework",
    CHECK,
    "no-guns",
    "no-jumpscares",
    "no-entities",
    "questions-only",
    "title",
    "categories",
    "hardest",
    "goal",
];
const CHECK: &str = "crc";
/// What HTML has made of a link, and what it was.
const ENTITIES: [(&str, &str); 3] =
    [("&amp;", "&"), ("¤cy=", "&currency="), ("%C2%A4cy=", "&currency=")];
/// What a sentence may leave on a link's end.
const PUNCTUATION: &str = ".,;:!?)]}>*'\"’”»…。";

/// A link to the game, taken apart. The page, the desk and the command line all read it here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// What comes before its `?` or `#`.
    pub address: String,
    parameters: Vec<(String, String)>,
    /// Those after the `#`, which no server sees.
    carried: Vec<(String, String)>,
    /// The file of questions that it carries.
    pub pack: Option<Vec<u8>>,
}

impl Link {
    /// It may have been broken over lines, copied from a page's source, or have ended a sentence.
    pub fn read(text: &str) -> Result<Self, HomeworkError> {
        if text.len() > 2 * Pack::LARGEST {
            return Err(HomeworkError::CutShort);
        }
        let text = text.replace(|c: char| c.is_whitespace() || "<>\"".contains(c), "");
        let text = ENTITIES.iter().fold(text, |text, (from, to)| text.replace(from, to));
        let (address, fragment) = text.split_once('#').unwrap_or((&text, ""));
        let unpack = |(_, packed): &(String, String)| {
            let packed = URL_SAFE_NO_PAD.decode(packed).ok()?;
            decompress_to_vec_zlib_with_limit(&packed, Pack::LARGEST).ok()
        };
        let carried = pairs(fragment);
        let pack = carried.iter().find(|(name, _)| name == "questions");
        let pack = pack.map(|it| unpack(it).ok_or(HomeworkError::CutShort)).transpose()?;
        let (address, query) = address.split_once('?').unwrap_or((address, ""));
        let link = Self { address: address.into(), parameters: pairs(query), carried, pack };
        match (&link.pack, link.parameter("pack")) {
            (None, Some(_)) => Err(HomeworkError::HostedPack),
            _ if !link.is_whole() => Err(HomeworkError::CutShort),
            _ => Ok(link),
        }
    }

    /// A link with no check is taken as it is. A switch may be added to any link, but not lost.
    fn is_whole(&self) -> bool {
        let Some(check) = self.parameter("homework").and(self.parameter(CHECK)) else {
            return true;
        };
        let switches = Comfort::default().switches().map(|(name, _)| name);
        (0..1 << switches.len()).any(|added: u32| {
            let is_added =
                |name| (0..).zip(switches).any(|(bit, it)| it == name && added >> bit & 1 == 1);
            check_of(|name| self.parameter(name).filter(|_| !is_added(name)))
                .eq_ignore_ascii_case(check)
        })
    }

    /// Every value of that name after the `#`.
    pub fn carried<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.carried.iter().filter(move |(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// The first of that name, as in a browser.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }
}

impl Homework {
    /// `address` is the game's. Any parameters that it has are dropped.
    pub fn link(&self, address: &str) -> String {
        let (course, of_topics) = (&self.course, self.course.pack.is_none());
        let mut values = BTreeMap::from([
            ("homework", self.serial.to_string()),
            ("goal", self.goal.to_string()),
        ]);
        for (name, _) in { self.comfort }.switches().into_iter().filter(|(_, on)| **on) {
            values.insert(name, "1".into());
        }
        if !self.title.is_empty() {
            values.insert("title", self.title.clone());
        }
        if of_topics {
            let ids: Vec<&str> = self.topics().iter().map(|topic| topic.id).collect();
            values.insert("categories", ids.join(","));
            values.insert("hardest", course.selection.hardest_tier.to_string());
        }
        if of_topics && course.currency != Currency::default() {
            values.insert("currency", course.currency.code().into());
        }
        values.insert(CHECK, check_of(|name| values.get(name).map(String::as_str)));

        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(PARAMETERS.iter().filter_map(|name| values.get_key_value(name)));
        let address = address.split(['?', '#']).next().unwrap_or_default();
        let mut link = format!("{address}?{}", query.finish().replace("%2C", ","));
        if let Some(pack) = &course.pack {
            link += "#questions=";
            URL_SAFE_NO_PAD
                .encode_string(compress_to_vec_zlib(&import::to_csv(pack), 9), &mut link);
        }
        link
    }

    pub fn from_link(text: &str) -> Result<Self, HomeworkError> {
        let (link, mut terms) = (Link::read(text)?, Terms::default());
        for name in PARAMETERS {
            link.parameter(name).map_or(Ok(()), |value| terms.set(name, value))?;
        }
        let read = |name| link.parameter(name);
        let topics =
            read("categories").map(|list| terms.read_topics(list)).transpose().map_err(unread)?;
        let tier = read("hardest").map_or(Ok(MAX_TIER), Selection::read_tier).map_err(unread)?;
        let currency = read("currency").map(str::parse).transpose().map_err(unread::<String>)?;
        let pack = link.pack.as_ref().map(|file| import::read(file, &|_| true, 0)).transpose();
        let selection = topics.map(|topics| Selection::new(topics, tier));
        let mut homework = terms.homework(selection, pack.map_err(unread)?)?;
        homework.course.currency = currency.unwrap_or_default();
        Ok(homework)
    }
}

/// Names and values, with no punctuation after the last.
fn pairs(text: &str) -> Vec<(String, String)> {
    let mut pairs: Vec<_> = form_urlencoded::parse(text.as_bytes()).into_owned().collect();
    if let Some((name, value)) = pairs.last_mut() {
        let last = if value.is_empty() { name } else { value };
        last.truncate(
            last.trim_end_matches(|c: char| c.is_whitespace() || PUNCTUATION.contains(c)).len(),
        );
    }
    pairs
}

/// A sum of the values, however they are ordered or encoded. A pack has a sum of its own.
fn check_of<'a>(value: impl Fn(&'static str) -> Option<&'a str>) -> String {
    let line = |name| Some(format!("{name}={}\n", value(name).filter(|_| name != CHECK)?));
    let text: String = PARAMETERS.into_iter().filter_map(line).collect();
    format!("{:06x}", crc32fast::hash(text.as_bytes()) >> 8)
}

fn unread<E: std::fmt::Display>(problem: E) -> HomeworkError {
    HomeworkError::Course(problem.to_string())
}
