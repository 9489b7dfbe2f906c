//! The `main` of a problem's compiled `rules.rs`, as `mod study_rules`.
//!
//! The first line of a request is a verb, and each other line is what the verb reads. The replies go
//! to a file, one a line, so that the rules may print.

use crate::cases::Dice;
use crate::study_wire::{Wire, item, json, stdin};

pub struct Rules<Args, Answer> {
    pub generate: fn(&mut Dice) -> Args,
    pub is_legal: fn(Args) -> bool,
    pub check: fn(Args, Answer, Answer) -> Result<(), String>,
}

impl<Args: Wire, Answer: Wire> Rules<Args, Answer> {
    pub fn serve(self) {
        let request = stdin();
        let (mut lines, mut replies) = (request.lines(), String::new());
        let verb = lines.next().expect("the tool sends a verb");
        for mut line in lines {
            let line = &mut line;
            replies += &match verb {
                "generate" => {
                    let mut dice = Dice::new(item(line));
                    dice.begin_input(item(line));
                    json(&(self.generate)(&mut dice))
                }
                "legal" => json(&(self.is_legal)(Args::read(line))),
                _ => match (self.check)(item(line), item(line), item(line)) {
                    Ok(()) => "null".into(),
                    Err(objection) => json(&objection),
                },
            };
            replies.push('\n');
        }
        std::fs::write("replies", replies).expect("the scratch folder is writable");
    }
}

/// Stands in for `check` where only one answer is right. It is never asked.
pub fn no_check<Args>(_: Args, _: bool, _: bool) -> Result<(), String> {
    Err("rules.rs has no `check`".into())
}

/// Arguments are a tuple, which is written as a list.
macro_rules! tuples {
    () => {
        tuples!(@one);
    };
    ($first:ident $($rest:ident)*) => {
        tuples!(@one $first $($rest)*);
        tuples!($($rest)*);
    };
    (@one $($name:ident)*) => {
        #[allow(non_snake_case, clippy::unused_unit, clippy::let_unit_value)]
        impl<$($name: Wire),*> Wire for ($($name,)*) {
            fn read(json: &mut &str) -> Self {
                let args = ($(item::<$name>(json),)*);
                *json = &json[json.find(']').expect("the tool sends a list") + 1..];
                args
            }

            fn write(&self, out: &mut String) {
                let ($($name,)*) = self;
                let items: &[String] = &[$(json($name)),*];
                out.push_str(&format!("[{}]", items.join(",")));
            }
        }
    };
}

tuples!(A B C D E F G H I J K L);
