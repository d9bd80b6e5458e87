//! What the black hole game does not need until a run is over.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

accretion_game::page_program!(accretion_game::web::devastation::epilogue::start);
