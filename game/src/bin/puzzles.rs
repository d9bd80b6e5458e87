//! The merge game's puzzles.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

accretion_game::page_program!(accretion_game::web::accretion::solve);
