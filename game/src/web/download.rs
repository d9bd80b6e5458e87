//! Handing the visitor a text as a file.

use js_sys::Array;
use web_sys::{Blob, BlobPropertyBag, Url};

use super::dom::{Element, present};

/// `link` is a hidden one that is kept for this, and `kind` is a media type.
pub fn save(link: &Element, name: &str, kind: &str, text: &str) {
    // The last file is let go only now: the browser may still need one after the click returns.
    let _ = Url::revoke_object_url(&link.get("href"));
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    let url = file.and_then(|file| Url::create_object_url_with_blob(&file));
    link.set("href", &present(url.ok()));
    link.set("download", name);
    link.0.click();
}
