//! Handing the visitor a file.

use js_sys::Array;
use web_sys::{Blob, BlobPropertyBag, Url};

use super::dom::{Element, present};

/// `link` is a hidden one that is kept for this, and `kind` is a media type.
pub fn save(link: &Element, name: &str, kind: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    save_file(link, name, &present(file.ok()));
}

pub fn save_file(link: &Element, name: &str, file: &Blob) {
    // The last file is let go only now: the browser may still need one after the click returns.
    let _ = Url::revoke_object_url(&link.get("href"));
    link.set("href", &present(Url::create_object_url_with_blob(file).ok()));
    link.set("download", name);
    link.0.click();
}
