//! A site's own picture of a body, which fills its disc and turns with it, in place of the paint.

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use resvg::usvg::{Options, Resolvers, Tree};
use svg::node::element::Image;

use crate::url;

/// What stays a planet: the article's figures, which explain the paint, and those of Devastation's
/// own worlds that borrow a planet's light.
const STILL_PAINTED: &str = "[data-figure] *,.asteroid,.ice,.lava,.comet,.boss";

#[derive(Clone, Debug, PartialEq)]
pub struct Portrait {
    /// The name of its asset.
    asset: String,
    /// A picture that is itself drawn as a picture can load no other file.
    data_url: String,
}

impl Portrait {
    /// None if the bytes are not of a kind that both browsers and the builder draw.
    pub fn new(asset: &str, bytes: &[u8]) -> Option<Self> {
        let kind = match imagesize::image_type(bytes) {
            _ if asset.to_lowercase().ends_with(".svg") => {
                Tree::from_data(bytes, &Options::default(), &Resolvers::default()).ok()?;
                "svg+xml"
            }
            Ok(ImageType::Png) => "png",
            Ok(ImageType::Jpeg) => "jpeg",
            Ok(ImageType::Webp) => "webp",
            Ok(ImageType::Gif) => "gif",
            _ => return None,
        };
        let data_url = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes));
        Some(Self { asset: asset.to_owned(), data_url })
    }

    /// These follow the rules of the paint, and weigh the same.
    pub(super) fn rules(&self, class: &str) -> String {
        let (body, url) = (format!(".{class}:where(:not({STILL_PAINTED}))"), url::of(&self.asset));
        format!(
            "{body}{{--tilt:0deg}}\n\
             {body}::before{{inset:0;padding:0;background:url(\"{url}\") center/cover}}\n\
             {body}::after{{inset:0;padding:0;background:none}}\n"
        )
    }

    /// Covers the square from 0 to 100.
    pub(super) fn image(&self) -> Image {
        let square = Image::new().set("width", 100).set("height", 100);
        square.set("preserveAspectRatio", "xMidYMid slice").set("href", self.data_url.as_str())
    }
}
