//! The lines that an unknown tool writes for every test. They go, but for those around anything unusual.

use foldhash::HashSet;

use super::template::{self, List, MIN_TESTS, names_a_test};
use super::{records, verdict_column};
use crate::shape::Shape;
use crate::text::{Totals, has_place, is_alarming, is_logged};
use crate::window::{Cut, Line};

/// A failure's details, or a test's verdict, come within this many lines.
const NEAR: usize = 6;

#[derive(Default)]
pub struct Roll {
    /// For each line of the window, the list that it is an ordinary member of.
    list_of: Vec<Option<usize>>,
    /// Whether passes have verdicts, which then show where a failure's details end.
    has_verdicts: bool,
    /// The lines that start a test which never passes.
    unfinished: Vec<usize>,
}

impl Roll {
    /// Also gives the shape of a pass to the lines that have a word for one, in whichever column.
    pub fn recognise(lines: &mut [Line], totals: &Totals) -> Self {
        verdict_column::recognise(lines, totals.tests);
        let passes = lines.iter().filter(|line| line.shape.is_pass());
        let passes = passes.map(|line| line.count as usize).sum::<usize>();
        let has_verdicts = passes >= MIN_TESTS && passes * 2 >= totals.tests;
        // A test may pass twice: once for its check, and once as a whole.
        let is_counted = totals.tests >= MIN_TESTS && totals.tests * 3 >= passes;
        let tests = match (has_verdicts, is_counted) {
            (true, true) => passes.min(totals.tests),
            (true, false) => passes,
            (false, _) => totals.tests,
        };

        let lists = template::lists(lines, tests);
        let mut roll = Self { list_of: vec![None; lines.len()], has_verdicts, ..Self::default() };
        for (number, list) in lists.iter().enumerate() {
            let is_roll = if has_verdicts {
                stands_among_passes(list, lines)
            } else {
                is_the_tests(list, lines, totals) && !follows_trouble(list, &lists, lines)
            };
            if is_roll {
                roll.unfinished.extend(unfinished(list, lines));
                list.unmarked(lines)
                    .into_iter()
                    .for_each(|index| roll.list_of[index] = Some(number));
            }
        }
        roll.add_records(lines, &lists);
        roll
    }

    /// Makes a list of each position in the usual stretch between two tests.
    fn add_records(&mut self, lines: &[Line], lists: &[List]) {
        let has_words = |&list: &usize| !lists[list].template.is_empty();
        let first_list = self.list_of.iter().flatten().copied().find(has_words);
        let is_boundary = |&index: &usize| match self.has_verdicts {
            true => lines[index].shape.is_pass(),
            false => first_list.is_some() && self.list_of[index] == first_list,
        };
        let boundaries: Vec<usize> = (0..lines.len()).filter(is_boundary).collect();
        for record in records::usual(lines, &boundaries, &self.list_of) {
            for (position, index) in record.enumerate() {
                if lines[index].shape == Shape::Text {
                    self.list_of[index].get_or_insert(lists.len() + position);
                }
            }
        }
    }

    pub fn len(&self) -> usize {
        self.list_of.iter().flatten().count()
    }

    pub fn mark(&self, lines: &mut [Line]) {
        if self.len() == 0 {
            return;
        }
        let stays = self.worth_reading(lines);
        for (index, line) in lines.iter_mut().enumerate() {
            // A name that stays may have been taken for chatter.
            if self.list_of[index].is_some() && line.cut != Some(Cut::Tests) {
                line.cut = (!stays[index]).then_some(Cut::Tests);
            }
        }
    }

    /// For each line, whether it may belong to a test that failed, hung or said something unusual.
    fn worth_reading(&self, lines: &[Line]) -> Vec<bool> {
        let mut stays = Vec::with_capacity(lines.len());
        for test in lines.split_inclusive(|line| line.shape.is_pass()) {
            let has_failed = self.has_verdicts && test.iter().any(|line| line.shape.is_failure());
            stays.resize(stays.len() + test.len(), has_failed);
        }
        for (index, line) in lines.iter().enumerate() {
            if self.list_of[index].is_none() && line.cut.is_none() && !says_nothing(line) {
                // Checks that passed may stand between a test's name and the one that failed.
                let is_in_the_way =
                    |&above: &usize| line.shape.is_failure() && lines[above].shape.is_pass();
                let above = (0..index).rev().filter(|above| !is_in_the_way(above));
                self.keep_one_test(lines, above, &mut stays);
                if line.shape.is_failure() || line.is_alarming() {
                    self.keep_one_test(lines, index + 1..lines.len(), &mut stays);
                }
            }
        }
        self.unfinished.iter().for_each(|&index| stays[index] = true);
        // If the run hung, this is how far it got.
        self.keep_one_test(lines, (0..lines.len()).rev(), &mut stays);
        stays
    }

    /// Keeps one line of each list along `path`, as far as a pass or another line that stays.
    fn keep_one_test(&self, lines: &[Line], path: impl Iterator<Item = usize>, stays: &mut [bool]) {
        let mut seen = Vec::new();
        for index in path {
            let line = &lines[index];
            match self.list_of[index] {
                Some(list) if !seen.contains(&list) => {
                    seen.push(list);
                    stays[index] = true;
                }
                None if says_nothing(line) || (line.cut.is_some() && !line.shape.is_pass()) => {}
                _ => break,
            }
        }
    }
}

/// Whether the line may come with any test, and so sets none apart.
fn says_nothing(line: &Line) -> bool {
    line.is_blank() || line.shape == Shape::Log || is_logged(line.body())
}

fn stands_among_passes(list: &List, lines: &[Line]) -> bool {
    let is_near_pass = |&&index: &&usize| {
        let near = &lines[index.saturating_sub(NEAR)..lines.len().min(index + NEAR)];
        near.iter().any(|line| line.shape.is_pass())
    };
    let is_alike = !list.template.is_empty() || names_a_test(&lines[list.members[0]]);
    is_alike && list.members.iter().filter(is_near_pass).count() * 4 >= list.members.len() * 3
}

/// Whether a list with no verdicts is the tests, and not something else that is as long by chance.
fn is_the_tests(list: &List, lines: &[Line], totals: &Totals) -> bool {
    let first = &lines[list.members[0]];
    let is_alike = !list.template.is_empty() || first.indent() > 0 || names_a_test(first);
    let fits_totals = list.members.len() * 4 <= totals.tests * 5;
    let failures_are_rare = totals.failures * 4 <= totals.tests;
    let is_finding =
        |&&index: &&usize| lines[index].body().split(' ').next().is_some_and(has_place);
    let is_findings = list.members.iter().filter(is_finding).count() * 2 >= list.members.len();
    // A tool that draws a mark for each test lists none.
    let has_marks = lines.iter().any(|line| line.shape == Shape::Marks);
    is_alike && fits_totals && failures_are_rare && !is_findings && !has_marks
}

/// Whether the list starts under a failure, whose value it may then be.
fn follows_trouble(list: &List, lists: &[List], lines: &[Line]) -> bool {
    // The first test's other lines are not above the list, whatever its title says.
    let starts = lists.iter().map(|other| other.members[0]);
    let start = starts.filter(|start| start + NEAR > list.members[0]).min().unwrap_or(0);
    // A comment may give a heading's place, as in Gherkin.
    let is_trouble = |line: &Line| {
        line.shape.is_failure() || line.text.split(" # ").next().is_some_and(is_alarming)
    };
    lines[..start].iter().rev().filter(|line| !line.is_blank()).take(NEAR).any(is_trouble)
}

/// If the list names tests that pass later, a member whose test never does is what hung or crashed.
fn unfinished(list: &List, lines: &[Line]) -> Vec<usize> {
    let passed: HashSet<_> =
        lines.iter().filter(|line| line.shape.is_pass()).flat_map(names).collect();
    let has_passed = |index: &usize| {
        let name = names(&lines[*index]).max_by_key(|name| name.len());
        name.is_some_and(|name| passed.contains(name))
    };
    let unfinished: Vec<_> =
        list.members.iter().copied().filter(|index| !has_passed(index)).collect();
    if unfinished.len() * 2 < list.members.len() { unfinished } else { Vec::new() }
}

fn names(line: &Line) -> impl Iterator<Item = &str> {
    line.body()
        .split_ascii_whitespace()
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
}
