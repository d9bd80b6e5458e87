mod pictures;
mod planets;
mod sky;

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use super::planets::Colours;

fn gzipped(text: &str) -> usize {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap().len()
}

fn colours(table: &str) -> Colours {
    toml::from_str(table).unwrap()
}
