//! The command line of the site builder.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use accretion_site::{BaseUrl, BrokenLinks, Options, Site, init, output, report, serve, verify};
use anyhow::{Context, Result};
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
        base_url: Option<BaseUrl>,
        /// Whether a link that leads nowhere stops the build, whatever the settings say
        #[arg(long, value_name = "error|warn")]
        broken_links: Option<BrokenLinks>,
        /// Publish drafts too
        #[arg(long)]
        drafts: bool,
        /// List each file's size, however many there are
        #[arg(long)]
        sizes: bool,
    },
    /// Preview the site on this computer, reloading it as its sources change
    Serve {
        /// The folder whose content/ and templates/ override the built-in ones
        #[arg(long, value_name = "DIR", default_value = ".")]
        source: PathBuf,
        /// The port to listen on; 0 picks a free one
        #[arg(long, default_value_t = 8000)]
        port: u16,
        /// Let other devices on the local network in, and print the address for them
        #[arg(long)]
        lan: bool,
    },
    /// Write out the content, templates and settings for editing; never overwrites a file
    Init {
        /// The folder to write them to
        dir: PathBuf,
    },
    /// Play a shared replay link and print its score
    Verify {
        /// The whole link, or what follows its #
        link: String,
    },
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Build { source, out, base_url, broken_links, drafts, sizes } => {
            let mut options = Options::default();
            (options.base_url, options.drafts) = (base_url, drafts);
            options.broken_links = broken_links;
            build(&source, &out, &options, sizes).map(mention)
        }
        Command::Serve { source, port, lan: false } => serve::run(&source, port),
        Command::Serve { source, port, lan: true } => serve::run_on_lan(&source, port),
        Command::Init { dir } => start_site(&dir).map(mention),
        Command::Verify { link } => verify::report(&link).and_then(answer),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::tell(&format!("error: {error:#}\n"));
            ExitCode::FAILURE
        }
    }
}

/// Prints what a command was run for.
fn answer(text: String) -> Result<()> {
    io::stdout().write_all(text.as_bytes()).context("the answer cannot be written")
}

/// Prints an account of work that is done, so a reader that has gone, such as `head`, is no failure.
fn mention(text: String) {
    let _ = answer(text);
}

fn build(source: &Path, out: &Path, options: &Options, all_sizes: bool) -> Result<String> {
    let started = Instant::now();
    output::require_apart(source, out)?;
    let site = Site::build_with(source, options)?;
    let sizes = if all_sizes { report::sizes } else { report::sizes_if_few };
    let (written, sizes) = rayon::join(|| output::write(&site, out), || sizes(&site));
    written?;
    report::tell(&report::remarks(&site));
    let (summary, seconds) = (report::summary(&site), started.elapsed().as_secs_f32());
    let note = report::note_if_built_in(source);
    Ok(format!("{sizes}\n{note}Wrote {summary} to {} in {seconds:.2} s\n", out.display()))
}

fn start_site(folder: &Path) -> Result<String> {
    let (files, folder) = (init::write(folder)?, folder.display());
    Ok(format!(
        "{files}\nStart with content/site.toml. Any file that you delete is built in again.\n\
         In {folder}, `accretion-site serve` previews the site and `accretion-site build` writes it.\n"
    ))
}
