//! Versus, which the merge game's page fetches when its address names a room.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

accretion_game::page_program!(accretion_game::web::versus::start);
