//! The recorded result of the solver's benchmark against other engines.

use std::collections::{BTreeMap, BTreeSet};

use minijinja::value::Serde;
use minijinja::{Error, Value, context};
use serde::{Deserialize, Serialize};

use crate::render::errors::{mistake, unknown};

const RECORDED: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/bench/results/solver.json"));

#[derive(Deserialize)]
struct Report {
    node: String,
    cpu: String,
    /// The version of each engine's package.
    dependencies: BTreeMap<String, String>,
    results: Vec<Row>,
}

#[derive(Deserialize, Serialize)]
struct Row {
    scene: String,
    engine: String,
    mode: String,
    /// For one step.
    micros: f64,
    /// The deepest at any time, in world units.
    #[serde(rename(deserialize = "penWorst"))]
    overlap: f64,
    /// The time for one step in each of the timed runs.
    runs: Vec<f64>,
}

/// One scene's `rows`, least overlap first, with `ours` among them, and where they were measured.
pub fn scene(name: &str) -> Result<Value, Error> {
    let Report { node, cpu, dependencies, results } =
        serde_json::from_str(RECORDED).map_err(|error| {
            mistake(format!("bench/results/solver.json: {error}"), "record it again")
        })?;
    let mut rows: Vec<_> = results.iter().filter(|row| row.scene == name).collect();
    rows.sort_by(|a, b| a.overlap.total_cmp(&b.overlap));
    let Some(ours) = rows.iter().find(|row| row.engine == "ours") else {
        let scenes: BTreeSet<_> = results.iter().map(|row| row.scene.as_str()).collect();
        return Err(unknown("benchmark scene", name, scenes.into_iter()));
    };
    Ok(context! {
        ours => Serde(ours),
        rows => Serde(&rows),
        versions => Serde(dependencies),
        node,
        cpu,
    })
}
