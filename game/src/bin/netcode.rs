//! The article's figure of a slow link, which has all of Devastation's rules in it.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

accretion_game::page_program!(accretion_game::web::article::netcode::start);
