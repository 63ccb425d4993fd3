//! Each file in `fixtures` is a failing run: `$ ` and its command, then each line of its output behind
//! `+ ` if it stays or `- ` if it is noise.

use std::fs;
use std::path::Path;

use super::Cutter;
use crate::lines::RawLine;
use crate::window::Window;
use crate::{Options, Subject};

#[test]
fn every_line_meets_its_fate() {
    let mut wrong = Vec::new();
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")).unwrap();
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let fixture = fs::read_to_string(&path).unwrap();
        let (command, rows) = fixture.split_once('\n').unwrap();
        let rows: Vec<&str> = rows.lines().collect();
        let output: Vec<&str> = rows.iter().map(|row| row.get(2..).unwrap_or_default()).collect();
        let subject = Subject::of_bash(command.strip_prefix("$ ").unwrap());
        assert!(!subject.is_data(), "{command}");

        let options = Options { subject, exit: Some(1), ..Options::default() };
        let mut window = Window::new(&options);
        output.iter().for_each(|line| {
            window.push(RawLine { bytes: line.as_bytes(), skipped: 0, is_partial: false })
        });
        let mut lines = window.take();
        Cutter::default().mark(&mut lines, &options, true);
        for line in lines.iter().filter(|line| !line.is_blank()) {
            for number in line.number + 1 - line.count..=line.number {
                let row = rows[number as usize - 1];
                if row.starts_with('+') != (line.cut.is_none() && number == line.number) {
                    wrong.push(format!(
                        "{}:{}: {:?}: {row}",
                        path.display(),
                        number + 1,
                        line.shape
                    ));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
