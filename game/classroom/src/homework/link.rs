//! A homework's link. It is a class link with more parameters, so a pack goes after `#questions=`.

use super::error::{Fault, HomeworkError};
use super::terms::Terms;
use super::Homework;
use crate::import;
use base64::{engine::general_purpose::URL_SAFE_NO_PAD, Engine};
use maths::learning::{Pack, Selection};
use maths::number::Currency;
use maths::question::MAX_TIER;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

/// A link to the game, taken apart as its page would.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    parameters: Vec<(String, String)>,
    /// The file of questions that it carries.
    pub pack: Option<Vec<u8>>,
}

impl Link {
    /// It may have been broken over lines, or copied from a page's source.
    pub fn read(text: &str) -> Result<Self, HomeworkError> {
        if text.len() > 2 * Pack::LARGEST {
            return Err(Fault::CutShort.into());
        }
        let text = text.replace(|c: char| c.is_whitespace() || "<>\"".contains(c), "");
        let text = text.trim_end_matches(['.', ',', ')']).replace("&amp;", "&");
        let (address, fragment) = text.split_once('#').unwrap_or((&text, ""));
        let pairs = |text: &str| -> Vec<_> {
            form_urlencoded::parse(text.as_bytes()).into_owned().collect()
        };
        let unpack = |(_, packed): (String, String)| {
            let packed = URL_SAFE_NO_PAD.decode(packed).ok()?;
            decompress_to_vec_zlib_with_limit(&packed, Pack::LARGEST).ok()
        };
        let carried = pairs(fragment).into_iter().find(|(name, _)| name == "questions");
        let pack = carried.map(|it| unpack(it).ok_or(Fault::CutShort)).transpose()?;
        let link = Self { parameters: pairs(address.split_once('?').map_or("", |it| it.1)), pack };
        match (&link.pack, link.parameter("pack")) {
            (None, Some(_)) => Err(Fault::HostedPack.into()),
            _ => Ok(link),
        }
    }

    /// The first of that name, as in a browser.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }
}

impl Homework {
    /// `address` is the game's. Any parameters that it has are dropped.
    pub fn link(&self, address: &str) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("homework", &self.serial.to_string());
        for (name, _) in { self.comfort }.switches().into_iter().filter(|(_, on)| **on) {
            query.append_pair(name, "1");
        }
        if !self.title.is_empty() {
            query.append_pair("title", &self.title);
        }
        let mut fragment = String::new();
        if let Some(pack) = self.course.pack.as_ref() {
            let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&import::to_csv(pack), 9));
            fragment = format!("#questions={packed}");
        } else {
            let ids: Vec<&str> = self.topics().iter().map(|topic| topic.id).collect();
            query.append_pair("categories", &ids.join(","));
            query.append_pair("hardest", &self.course.selection.hardest_tier.to_string());
            if self.course.currency != Currency::default() {
                query.append_pair("currency", self.course.currency.code());
            }
        }
        let query = query.append_pair("goal", &self.goal.to_string()).finish().replace("%2C", ",");
        let address = address.split(['?', '#']).next().unwrap_or_default();
        format!("{address}?{query}{fragment}")
    }

    pub fn from_link(text: &str) -> Result<Self, HomeworkError> {
        let (link, mut terms) = (Link::read(text)?, Terms::default());
        for name in ["homework", "goal", "title", "no-guns", "no-jumpscares", "no-entities"] {
            link.parameter(name).map_or(Ok(()), |value| terms.set(name, value))?;
        }
        let read = |name| link.parameter(name);
        let topics = read("categories").map(Selection::read_topics).transpose().map_err(unread)?;
        let tier = read("hardest").map_or(Ok(MAX_TIER), Selection::read_tier).map_err(unread)?;
        let currency = read("currency").map(str::parse).transpose().map_err(unread::<String>)?;
        let pack = link.pack.as_ref().map(|file| import::read(file, &|_| true, 0)).transpose();
        let selection = topics.map(|topics| Selection::new(topics, tier));
        let mut homework = terms.homework(selection, pack.map_err(unread)?)?;
        homework.course.currency = currency.unwrap_or_default();
        Ok(homework)
    }
}

fn unread<E: std::fmt::Display>(problem: E) -> Fault {
    Fault::Course(problem.to_string())
}
