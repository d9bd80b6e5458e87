//! The merge game for any address: under any rules, in practice, as a challenge, or from a worn link.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

accretion_game::page_program!(accretion_game::web::accretion::full);
