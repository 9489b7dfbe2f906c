//! The tool in a pseudo-terminal, with keys to press and a screen to read.

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};

pub struct Terminal {
    pub tool: Child,
    keyboard: File,
    device: File,
    settings_before: String,
    /// What has been shown, and has not been looked at yet.
    shown: Arc<Mutex<Vec<u8>>>,
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..12_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    })
}

impl Terminal {
    pub fn run(command: &mut Command) -> Terminal {
        let keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let name = ptsname(&keyboard, []).unwrap().into_string().unwrap();
        let device = File::options().read(true).write(true).open(name).unwrap();
        let size = Winsize { ws_row: 40, ws_col: 120, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&device, size).unwrap();
        let settings_before = format!("{:?}", tcgetattr(&device).unwrap());

        let stream = || device.try_clone().unwrap();
        command.env("NO_COLOR", "1").stdin(stream()).stdout(stream()).stderr(stream());
        let (shown, mut screen) = (Arc::new(Mutex::new(Vec::new())), keyboard.try_clone().unwrap());
        let (all, mut part) = (shown.clone(), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(length @ 1..) = screen.read(&mut part) {
                all.lock().unwrap().extend(&part[..length]);
            }
        });
        Terminal { tool: command.spawn().unwrap(), keyboard, device, settings_before, shown }
    }

    pub fn wait_until_it_reads_keys(&self) {
        let is_raw = || !tcgetattr(&self.device).unwrap().local_modes.contains(LocalModes::ICANON);
        assert!(eventually(is_raw), "it reads no keys");
    }

    pub fn press(&mut self, keys: &str) -> &mut Terminal {
        self.wait_until_it_reads_keys();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for this text, and gives all that was shown up to its end.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> String {
        let mut seen = String::new();
        let is_shown = eventually(|| {
            let mut shown = self.shown.lock().unwrap();
            let start = shown.windows(text.len()).position(|part| part == text.as_bytes());
            let end = start.map_or(shown.len(), |start| start + text.len());
            seen = String::from_utf8_lossy(&shown[..end]).into();
            start.map(|_| shown.drain(..end)).is_some()
        });
        assert!(is_shown, "wanted {text:?}, got:\n{seen}");
        seen
    }

    /// Asserts the exit code, and that the terminal is as it was.
    #[track_caller]
    pub fn ends_with(&mut self, code: i32) {
        assert!(eventually(|| self.tool.try_wait().unwrap().is_some()), "it does not end");
        assert_eq!(self.tool.wait().unwrap().code(), Some(code));
        assert_eq!(format!("{:?}", tcgetattr(&self.device).unwrap()), self.settings_before);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.tool.kill().and_then(|()| self.tool.wait());
    }
}
