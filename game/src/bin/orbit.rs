//! The merge game under Orbit's rules, which its page runs in Classic's place.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

accretion_game::page_program!(accretion_game::web::accretion::orbit);
