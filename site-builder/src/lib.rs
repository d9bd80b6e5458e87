//! The site builder.
