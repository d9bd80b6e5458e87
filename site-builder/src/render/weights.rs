//! `page_weight(name)`, which can only be answered once the page in question has been rendered.

use std::collections::BTreeMap;
use std::fmt;

use minijinja::value::Serde;
use minijinja::{Error, ErrorKind, Value};

use super::mistake;
use crate::files::PageWeight;
use crate::problem;

/// The error of a page that must be rendered again, after the others.
#[derive(Debug)]
pub struct NotYetWeighed;

impl fmt::Display for NotYetWeighed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("`page_weight` can be called only while a page is rendered")
    }
}

impl std::error::Error for NotYetWeighed {}

pub fn not_yet(_page: &str) -> Result<Value, Error> {
    Err(Error::from(ErrorKind::InvalidOperation).with_source(NotYetWeighed))
}

pub fn look_up(weights: &BTreeMap<String, PageWeight>, page: &str) -> Result<Value, Error> {
    weights.get(page).map(|weight| Serde(weight).into()).ok_or_else(|| {
        let remedy = "name a page that does not itself call `page_weight`";
        mistake(
            format!("the page `{page}` has no weight"),
            problem::suggest(page, weights.keys(), remedy),
        )
    })
}
