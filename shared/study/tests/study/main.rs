//! The tool, run as a user runs it, on the problems of `tests/fixtures`.

mod bundling;
mod cargo_test;
mod course;
mod helpers;
mod insights;
mod judge;
mod judges_rust;
mod large_inputs;
mod layout;
mod loose_files;
mod lost_work;
mod marking;
mod mending;
mod mistakes;
mod mutants;
mod new;
mod newcomers;
mod no_name;
mod nodes;
mod own_problems;
mod pages;
mod paste;
mod pictures;
mod practice;
mod processes;
mod rare_mistakes;
mod reasons;
mod released;
mod review;
mod route;
mod sandbox;
#[cfg(target_os = "linux")]
mod sitting;
mod steps;
mod stress;
mod systems;
#[cfg(target_os = "linux")]
mod terminal;
mod tracing;
mod tree;
mod two_machines;
mod unchecked;
