//! The figures' simulations take most of a small site's build, and only a new builder changes them.

use std::convert::Infallible;

use minijinja::value::Serde;
use minijinja::{Error, ErrorKind, Value};

use crate::cache;

/// `make` must give plain data, which depends on nothing but `name`.
pub fn value(name: &str, make: impl FnOnce() -> Result<Value, Error>) -> Result<Value, Error> {
    let refuse =
        |error: serde_json::Error| Error::new(ErrorKind::InvalidOperation, error.to_string());
    let json =
        cache::through(cache::FIGURES, name, || serde_json::to_vec(&make()?).map_err(refuse))?;
    Ok(Serde(serde_json::from_slice::<serde_json::Value>(&json).map_err(refuse)?).into())
}

pub fn text(name: &str, make: impl FnOnce() -> String) -> String {
    let Ok(bytes) = cache::through::<Infallible>(cache::FIGURES, name, || Ok(make().into()));
    String::from_utf8_lossy(&bytes).into_owned()
}
