use std::io::Cursor;

use super::{colours, gzipped};
use crate::art::planets::Colours;
use crate::art::sky::{PAGE, Sky};
use crate::art::{icons, social};

/// The width, height and pixels of a PNG that has no alpha channel.
fn opaque(png: &[u8]) -> (u32, u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgb);
    (frame.width, frame.height, pixels)
}

#[test]
fn the_favicon_is_small_and_follows_the_settings() {
    let favicon = icons::favicon_svg(&Colours::default());
    assert!(gzipped(&favicon) < 1200);
    assert_ne!(favicon, icons::favicon_svg(&colours("saturn = '#a7f'")));
}

#[test]
fn icons_keep_inside_the_circle_that_a_launcher_may_crop_to() {
    for size in [180, 192, 512] {
        let (width, height, pixels) = opaque(&icons::png(&Colours::default(), size).unwrap());
        assert_eq!((width, height), (size, size));
        let from_middle = |pixel: u32| (f64::from(pixel) + 0.5) / f64::from(size) - 0.5;
        let reach = (0..)
            .zip(pixels.chunks(3))
            .filter(|(_, pixel)| **pixel != PAGE.channels()[..3])
            .map(|(index, _)| from_middle(index % size).hypot(from_middle(index / size)))
            .fold(0.0, f64::max);
        assert!((0.35..0.4).contains(&reach), "the icon of {size} reaches {reach}");
    }
}

#[test]
fn an_icon_of_no_size_is_refused() {
    let error = icons::png(&Colours::default(), 0).unwrap_err();
    assert_eq!(error.to_string(), "cannot draw at 0 by 0 pixels");
}

#[test]
fn the_social_image_shows_bright_planets_on_a_dark_sky_and_repeats() {
    let png = social::png(&Sky::new(1).paint(), &Colours::default()).unwrap();
    let (width, height, pixels) = opaque(&png);
    assert_eq!((width, height), (1200, 630));
    let bright = pixels.chunks(3).filter(|pixel| pixel.iter().any(|&level| level > 128)).count();
    assert!((200_000..400_000).contains(&bright), "{bright} bright pixels");
    assert!(png == social::png(&Sky::new(1).paint(), &Colours::default()).unwrap());
}
