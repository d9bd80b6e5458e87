//! Makes a module's JavaScript bindings, without the parts that only cost bytes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

pub struct Program {
    pub wasm: Vec<u8>,
    /// Defines `__wbg_get_imports` and expects `wasm`; templates/scripts/loader.js joins the two.
    pub glue: String,
}

pub fn generate(module: &Path) -> Result<Program> {
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("program")
        .module(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    ensure!(
        output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
        "a program is a single script, so it cannot use `inline_js` or `module` imports"
    );
    let glue = without_loading(output.js())?.to_owned();
    let glue = shorten_names(&mut output, glue);
    let module = output.wasm_mut();
    module.customs.remove_raw("target_features");
    Ok(Program { wasm: module.emit_wasm(), glue })
}

/// What lies between wasm-bindgen's import of the wasm and its instantiation of it.
fn without_loading(glue: &str) -> Result<&str> {
    glue.split_once("\"./program_bg.wasm\";")
        .and_then(|(_, rest)| rest.rsplit_once("let wasmInstance = "))
        .map(|(bindings, _)| bindings)
        .context("wasm-bindgen's output has a new shape")
}

/// Imports and exports are named with hashes, which gzip cannot shrink, in both files.
fn shorten_names(output: &mut Output, glue: String) -> String {
    let module = output.wasm_mut();
    let mut glue = glue.replace("\"./program_bg.js\"", "\"\"");
    for (index, import) in module.imports.iter_mut().enumerate() {
        glue = replace_whole(&glue, &format!("{}:", import.name), &format!("{index}:"));
        import.module.clear();
        import.name = index.to_string();
    }
    // The loader calls the start function by its name.
    let renamed = module.exports.iter_mut().filter(|export| export.name != "__wbindgen_start");
    for (index, export) in renamed.enumerate() {
        glue = replace_whole(&glue, &format!("wasm.{}", export.name), &format!("wasm[{index}]"));
        export.name = index.to_string();
    }
    glue
}

/// Replaces `old` wherever it is not part of a longer identifier.
fn replace_whole(code: &str, old: &str, new: &str) -> String {
    let continues = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut replaced = String::new();
    let mut copied = 0;
    for (start, _) in code.match_indices(old) {
        let end = start + old.len();
        if !code[..start].ends_with(continues) && !code[end..].starts_with(continues) {
            replaced.extend([&code[copied..start], new]);
            copied = end;
        }
    }
    replaced + &code[copied..]
}
