//! The start of a traced program, and each way in which it can end.

use super::position::RUNNING;
use super::values::json;
use super::wishes::ORDERS;
use super::{log, steps, tallies};
use std::sync::LazyLock;
use std::time::Duration;
use std::{panic, thread};

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// The program ends when this is dropped.
pub struct Started;

impl Drop for Started {
    fn drop(&mut self) {
        report();
    }
}

pub fn start() -> Started {
    LazyLock::force(&ORDERS);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let literal = panic.payload().downcast_ref::<&str>().map(|text| text.to_string());
        let message =
            json(&literal.or(panic.payload().downcast_ref().cloned()).unwrap_or_default());
        let place = panic.location().filter(|place| !place.file().contains("/library/"));
        let line = place.map_or(0, |place| place.line());
        log::write(format_args!(r#"{{"panic":[{message},{line},{}]}}"#, steps::moment()));
        report();
        usual_hook(panic);
    }));
    // A program that is killed has no last word, so the totals are reported all along.
    report();
    thread::spawn(|| {
        loop {
            thread::sleep(REPORT_EVERY);
            log::report_progress();
        }
    });
    Started
}

/// Wraps the argument of `process::exit`, which is a usual way to stop at the first solution.
pub fn exiting(code: i32) -> i32 {
    if RUNNING.get().depth > 0 {
        log::stop_here();
    }
    report();
    code
}

fn report() {
    tallies::report_tallies();
    log::report_progress();
}
