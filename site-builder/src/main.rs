//! The command line of the site builder.

use std::path::PathBuf;
use std::process::ExitCode;

use accretion_site::{Site, output};
use anyhow::Result;
use clap::Parser;

/// Builds a static site with a planet merge game, a disc simulator and a black hole arcade game.
#[derive(Parser)]
#[command(name = "accretion-site", version)]
enum Command {
    /// Write the site to a folder
    Build {
        /// The folder whose content/ and templates/ override the built-in ones
        #[arg(long, value_name = "DIR", default_value = ".")]
        source: PathBuf,
        /// Where to write the site
        #[arg(long, value_name = "DIR", default_value = "dist")]
        out: PathBuf,
        /// Where the site will be published: adds canonical links and a sitemap
        #[arg(long, value_name = "URL")]
        base_url: Option<String>,
    },
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Build { source, out, base_url } => {
            output::write(&Site::build(&source, base_url.as_deref())?, &out)
        }
    }
}
