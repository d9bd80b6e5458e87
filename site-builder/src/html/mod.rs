//! What the builder needs to know of a finished page, read back from its HTML.

mod tags;

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use anyhow::Result;
use html_escape::decode_html_entities;
use lol_html::html_content::Element;
use lol_html::{ElementContentHandlers, HtmlRewriter, Settings, doc_text};

use self::tags::Attribute;

#[derive(Default)]
pub struct Outline {
    /// What a link's fragment may name.
    pub anchors: HashSet<String>,
    pub ids: HashSet<String>,
    /// Those that more than one element has.
    pub repeated_ids: Vec<String>,
    pub links: Vec<Link>,
    /// The URLs of the scripts that it runs.
    pub scripts: Vec<String>,
    /// The page's content security policy.
    pub policy: Option<String>,
    /// How each kind of inline script or style begins, such as `<script` or `style=`.
    pub inline_code: BTreeSet<String>,
}

pub struct Link {
    pub url: String,
    pub usage: Usage,
    /// The whole attribute, in the page's bytes.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// A visitor may follow it.
    Followed,
    /// The browser fetches it with the page.
    Loaded,
    /// It is there for search engines and home screens.
    Mentioned,
}

impl Outline {
    pub fn of(html: &[u8]) -> Self {
        let mut outline = Self::default();
        tags::each(html, |element, attributes| match attributes {
            // Most tags, and all those that colour code.
            [] | [Attribute { name: b"class", .. }] if element.len() < "style".len() => {}
            _ => outline.note(&lowered(element), attributes),
        });
        outline
    }

    fn note(&mut self, element: &str, attributes: &[Attribute]) {
        let attribute = |name: &str| {
            attributes.iter().find(|it| it.name.eq_ignore_ascii_case(name.as_bytes())).map(value_of)
        };
        match element {
            "meta" if attribute("http-equiv").is_some_and(|it| it == "Content-Security-Policy") => {
                self.policy = attribute("content");
            }
            "script" if attribute("type").is_some_and(|kind| kind.ends_with("json")) => {}
            "script" | "style" if attribute("src").is_none() => {
                self.inline_code.insert(format!("<{element}"));
            }
            "script" => self.scripts.extend(attribute("src")),
            _ => {}
        }
        for found in attributes {
            let value = || value_of(found);
            let mut link = |url: &str, usage| {
                self.links.push(Link {
                    url: url.trim().to_owned(),
                    usage,
                    span: found.span.clone(),
                });
            };
            match (element, lowered(found.name).as_ref()) {
                (_, "id") => {
                    self.anchors.insert(value());
                    self.repeated_ids.extend(self.ids.replace(value()));
                }
                ("a", "name") => self.anchors.extend([value()]),
                ("a" | "area", "href") => link(&value(), Usage::Followed),
                ("link", "href") => link(&value(), usage_of(&attribute("rel").unwrap_or_default())),
                (_, "src" | "poster" | "href" | "xlink:href") | ("object", "data") => {
                    link(&value(), Usage::Loaded);
                }
                (_, "srcset") if !value().contains("data:") => {
                    for choice in value().split(',').filter_map(|it| it.split_whitespace().next()) {
                        link(choice, Usage::Mentioned);
                    }
                }
                (_, name) if name == "style" || name.starts_with("on") => {
                    self.inline_code.insert(format!("{name}="));
                }
                _ => {}
            }
        }
    }
}

fn lowered(name: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(name).unwrap_or_default() {
        name if name.bytes().any(|byte| byte.is_ascii_uppercase()) => name.to_lowercase().into(),
        name => name.into(),
    }
}

fn value_of(attribute: &Attribute) -> String {
    decode_html_entities(&String::from_utf8_lossy(attribute.value)).into_owned()
}

fn usage_of(relation: &str) -> Usage {
    match relation {
        "stylesheet" | "preload" | "modulepreload" | "icon" | "manifest" => Usage::Loaded,
        _ => Usage::Mentioned,
    }
}

/// The text that a piece of HTML shows.
pub fn text(html: &str) -> String {
    let mut text = String::new();
    let handler = doc_text!(|chunk| {
        text += chunk.as_str();
        Ok(())
    });
    scan(html.as_bytes(), Settings::new().append_document_content_handler(handler));
    decode_html_entities(&text).into_owned()
}

/// How many elements each selector matches. A `<template>` is a parent like any other.
pub fn count(html: &[u8], selectors: impl Iterator<Item = String>) -> Result<Vec<usize>> {
    let selectors = selectors.map(|it| it.parse()).collect::<Result<Vec<_>, _>>()?;
    let mut counts = vec![0; selectors.len()];
    let mut settings = Settings::new();
    for (selector, count) in selectors.iter().zip(&mut counts) {
        let handler = ElementContentHandlers::default().element(|_: &mut Element| {
            *count += 1;
            Ok(())
        });
        settings = settings.append_element_content_handler((Cow::Borrowed(selector), handler));
    }
    scan(html, settings);
    Ok(counts)
}

fn scan(html: &[u8], settings: Settings) {
    let mut parser = HtmlRewriter::new(settings.with_strict(false), |_: &[u8]| {});
    // Only strictness, a limit on memory or a handler could make this fail.
    let _never_fails = parser.write(html).and_then(|()| parser.end());
}
