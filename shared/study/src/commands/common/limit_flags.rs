//! The limits that `judge` and `stress` hold an attempt to.

use crate::course::Problem;

#[derive(clap::Args)]
pub struct LimitFlags {
    /// Seconds of CPU time for each input [default: the judge's; else a note over 2, a failure over 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// Megabytes of memory [default: the judge's; else a note over 256, a failure over 512]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// Megabytes of output [default: 16; for a method, a note over 16 and a failure over 128]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    pub output_limit: Option<u64>,
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.trim().parse::<f64>().ok().filter(|s| s.is_finite() && *s > 0.0);
    seconds.ok_or("give a number of seconds above 0, such as 2.5")
}

impl LimitFlags {
    /// Puts the limits on time and memory in place of the judges' own.
    pub fn apply_to(&self, problem: &mut Problem) {
        for form in &mut problem.forms {
            form.seconds = self.time_limit.or(form.seconds);
            form.megabytes = self.memory_limit.or(form.megabytes);
        }
    }
}
