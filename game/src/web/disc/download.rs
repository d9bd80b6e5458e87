//! Handing the visitor a table as a file.

use crate::hooks::disc::DOWNLOAD;
use crate::web::dom::Element;
use crate::web::download;
use crate::web::text::{decimal, join};

pub fn save(name: &str, seed: u64, table: &str) {
    let name = join(&["disc-", &decimal(seed), "-", name, ".csv"]);
    download::save(&Element::page().part(DOWNLOAD), &name, "text/csv", table);
}
