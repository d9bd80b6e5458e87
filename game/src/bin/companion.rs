//! What the merge game's page does not need before the first drop.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

accretion_game::page_program!(accretion_game::web::companion::start);
