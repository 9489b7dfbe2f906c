//! How a program is built: how fast it runs, and what it checks.

#[derive(Clone, Copy)]
pub struct Profile {
    /// rustc's `opt-level`, 0 to 2.
    pub optimisation: u8,
    pub overflow_checks: bool,
    /// `--cap-lints allow`: no lint can stop the build, whatever the code denies.
    pub cap_lints: bool,
}

impl Profile {
    /// For an input too small to repay optimising.
    pub const QUICK: Profile = Profile { optimisation: 0, overflow_checks: true, cap_lints: false };
    /// As a judge builds, but with overflow checks.
    pub const CHECKED: Profile = Profile { optimisation: 2, ..Profile::QUICK };

    /// As a judge builds: overflow wraps.
    pub const WRAPPING: Profile = Profile { overflow_checks: false, ..Profile::CHECKED };

    pub(super) fn flags(self) -> Vec<String> {
        let checks = if self.overflow_checks { "on" } else { "off" };
        let mut flags = vec![
            format!("-Copt-level={}", self.optimisation),
            format!("-Coverflow-checks={checks}"),
        ];
        flags.push(if self.optimisation < 2 { "-Clto=off" } else { "-Ccodegen-units=1" }.into());
        // A judge's build has none, and `std` would use them to abort where a judge goes on.
        flags.extend(["-Cstrip=symbols".into(), "-Cdebug-assertions=off".into()]);
        flags.extend(self.cap_lints.then(|| "--cap-lints=allow".into()));
        flags
    }
}
