//! A deadline that is cheap to ask about at every choice.
//!
//! To read the clock costs more than a quick choice. But choices cannot share a reading, because any
//! of them may be slow. So a long search leaves the clock to a thread that sleeps until the deadline.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

/// These take about as long as it takes to start a thread.
const READINGS_BEFORE_ALARM: u64 = 2000;

#[derive(Clone, Debug)]
pub struct Deadline {
    time: Instant,
    readings: u64,
    /// Whether the thread still sleeps. To drop the sender wakes it, so it ends with the search.
    alarm: Option<(Arc<AtomicBool>, mpsc::SyncSender<()>)>,
}

impl Deadline {
    pub fn new(time: Instant) -> Deadline {
        Deadline { time, readings: 0, alarm: None }
    }

    #[inline]
    pub fn has_passed(&mut self) -> bool {
        let sleeps = self.alarm.as_ref().is_some_and(|alarm| alarm.0.load(Ordering::Relaxed));
        !sleeps && self.read_clock()
    }

    #[cold]
    fn read_clock(&mut self) -> bool {
        self.readings += 1;
        if self.readings == READINGS_BEFORE_ALARM {
            let (time, sleeps) = (self.time, Arc::new(AtomicBool::new(true)));
            let (flag, (sender, receiver)) = (sleeps.clone(), mpsc::sync_channel(0));
            let started = thread::Builder::new().spawn(move || {
                let _ = receiver.recv_timeout(time.saturating_duration_since(Instant::now()));
                flag.store(false, Ordering::Relaxed);
            });
            // Where a thread cannot be started, as on some judges, every choice reads the clock.
            self.alarm = started.is_ok().then_some((sleeps, sender));
        }
        Instant::now() >= self.time
    }
}
