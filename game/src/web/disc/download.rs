//! Handing the visitor a table as a file.

use js_sys::Array;
use web_sys::{Blob, BlobPropertyBag, Url};

use crate::hooks::disc::*;
use crate::web::dom::{Element, present};
use crate::web::text::{decimal, join};

pub fn save(name: &str, seed: u64, table: &str) {
    let link = Element::page().part(DOWNLOAD);
    // The last file is let go only now: the browser may still need one after the click returns.
    let _ = Url::revoke_object_url(&link.get("href"));
    let options = BlobPropertyBag::new();
    options.set_type("text/csv");
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&table.into()), &options);
    let url = file.and_then(|file| Url::create_object_url_with_blob(&file));
    link.set("href", &present(url.ok()));
    link.set("download", &join(&["disc-", &decimal(seed), "-", name, ".csv"]));
    link.0.click();
}
