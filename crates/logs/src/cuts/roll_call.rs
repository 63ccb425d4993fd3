//! What a tool that we do not know writes for every test, learnt from the log itself.
//!
//! A word that is on about as many lines as there are tests belongs to the tool's template, and the
//! template's words on a line are that line's form. A failure is rare, so its lines have another form, or a
//! mark that the rest lack.

use foldhash::{HashMap, HashSet};

use crate::shape::Shape;
use crate::text::{Totals, denies_a_pass, fingerprint, has_place, is_alarming, is_logged};
use crate::window::{Cut, Line};

const MIN_TESTS: usize = 20;
/// A failure's details, or a test's verdict, come within this many lines.
const NEAR: usize = 6;
const PASS_WORDS: &[&str] =
    &["ok", "pass", "passed", "passes", "succeeded", "success", "successful", "✓", "✔", "√", "✅"];

/// The form of each line that is written for every test and holds no verdict that we can read.
pub struct Roll {
    forms: Vec<Option<u64>>,
    /// Whether passes have verdicts, which then show where a failure's details end.
    is_read: bool,
    unfinished: Vec<usize>,
}

/// The lines of one form.
#[derive(Default)]
struct List<'a> {
    template: Vec<&'a str>,
    members: Vec<usize>,
}

impl Roll {
    /// Also gives the shape of a pass to the lines that have a word for one, in whichever column.
    pub fn recognise(lines: &mut [Line], totals: &Totals) -> Self {
        for index in passes_by_word(lines, totals.tests) {
            lines[index].shape = Shape::Pass;
        }
        let passes = lines.iter().filter(|line| line.shape.is_pass());
        let passes = passes.map(|line| line.count as usize).sum::<usize>();
        let is_read = passes >= MIN_TESTS && passes * 2 >= totals.tests;
        let mut forms = vec![None; lines.len()];
        let lists = lists(lines, if is_read { passes } else { totals.tests });
        let starts: Vec<usize> = lists.values().map(|list| list.members[0]).collect();
        let mut unfinished = Vec::new();
        for (form, list) in lists {
            let is_roll = if is_read {
                list.stands_among_passes(lines)
            } else {
                list.is_the_tests(lines, totals, &starts)
            };
            if is_roll {
                unfinished.extend(list.unfinished(lines));
                list.unmarked(lines).into_iter().for_each(|index| forms[index] = Some(form));
            }
        }
        Self { forms, is_read, unfinished }
    }

    pub fn len(&self) -> usize {
        self.forms.iter().flatten().count()
    }

    /// Cuts them, but for those of a test about which there is more to read.
    pub fn mark(&self, lines: &mut [Line]) {
        if self.len() == 0 {
            return;
        }
        let mut stays = vec![false; lines.len()];
        if self.is_read {
            let mut start = 0;
            for test in lines.split_inclusive(|line| line.shape.is_pass()) {
                stays[start..start + test.len()]
                    .fill(test.iter().any(|line| line.shape.is_failure()));
                start += test.len();
            }
        }
        for (index, line) in lines.iter().enumerate() {
            let is_odd = self.forms[index].is_none() && line.cut.is_none() && !line.is_blank();
            if is_odd && line.shape != Shape::Log && !is_logged(line.body()) {
                self.keep_one_test(lines, (0..index).rev(), &mut stays);
                if line.shape.is_failure() || line.is_alarming() {
                    self.keep_one_test(lines, index + 1..lines.len(), &mut stays);
                }
            }
        }
        self.unfinished.iter().for_each(|&index| stays[index] = true);
        // If the run hung, this is how far it got.
        self.keep_one_test(lines, (0..lines.len()).rev(), &mut stays);
        for (index, line) in lines.iter_mut().enumerate() {
            // A name that stays may have been taken for chatter.
            if self.forms[index].is_some() && line.cut != Some(Cut::Tests) {
                line.cut = (!stays[index]).then_some(Cut::Tests);
            }
        }
    }

    /// Keeps one line of each form along `path`, as far as a pass or another line that stays.
    fn keep_one_test(&self, lines: &[Line], path: impl Iterator<Item = usize>, stays: &mut [bool]) {
        let mut seen = Vec::new();
        for index in path {
            let line = &lines[index];
            match self.forms[index] {
                Some(form) if !seen.contains(&form) => {
                    seen.push(form);
                    stays[index] = true;
                }
                None if line.is_blank() || (line.cut.is_some() && !line.shape.is_pass()) => {}
                None if line.shape == Shape::Log || is_logged(line.body()) => {}
                _ => break,
            }
        }
    }
}

fn unread(lines: &[Line]) -> Vec<usize> {
    let is_unread = |line: &Line| {
        matches!(line.shape, Shape::Text | Shape::Open | Shape::Step) && !line.in_failure
    };
    (0..lines.len()).filter(|&index| is_unread(&lines[index])).collect()
}

/// The lines that have one word for a pass in one column, counted from either end.
fn passes_by_word(lines: &[Line], tests: usize) -> Vec<usize> {
    let unread = unread(lines);
    // Most long stretches of unknown lines have no such word, and a sample shows that.
    let mut sample = unread.iter().step_by(unread.len() / 500 + 1);
    if !sample.any(|&index| words(&lines[index]).any(is_pass_word)) {
        return Vec::new();
    }
    let mut columns: HashMap<(&str, isize), Vec<usize>> = HashMap::default();
    for &index in &unread {
        let words: Vec<_> = words(&lines[index]).filter(|word| word.len() > 1).collect();
        for (column, word) in words.iter().enumerate().filter(|(_, word)| is_pass_word(word)) {
            for column in [column as isize, column as isize - words.len() as isize] {
                columns.entry((word, column)).or_default().push(index);
            }
        }
    }
    let Some(((word, column), mut members)) =
        columns.into_iter().max_by_key(|(key, members)| (members.len(), *key))
    else {
        return Vec::new();
    };
    // A title may end in such a word too, but then not that of nearly every test.
    let stands_out = column == 0 || !word.contains(char::is_lowercase);
    let is_counted = tests >= MIN_TESTS && members.len() * 4 >= tests * 3;
    let is_verdict = is_counted || (stands_out && members.len() * 8 >= unread.len());
    members.retain(|&index| !denies_a_pass(&lines[index].text));
    if is_verdict && members.len() >= MIN_TESTS { members } else { Vec::new() }
}

/// The forms that are about as frequent as `tests`.
fn lists(lines: &[Line], tests: usize) -> HashMap<u64, List<'_>> {
    let (unread, usual) = (unread(lines), tests * 3 / 4);
    let mut lists: HashMap<u64, List> = HashMap::default();
    if tests < MIN_TESTS || unread.len() < usual {
        return lists;
    }
    // A title's words come once on each of a test's lines, so each usual opening has counts of its own.
    let mut openings: HashMap<Option<&str>, usize> = HashMap::default();
    unread.iter().for_each(|&index| *openings.entry(words(&lines[index]).next()).or_default() += 1);
    let opening_of = |line| words(line).next().filter(|&word| openings[&Some(word)] >= usual);
    // How many lines have each word, and the last of them.
    let mut counts: HashMap<_, (usize, usize)> = HashMap::default();
    for &index in &unread {
        let opening = opening_of(&lines[index]);
        for word in words(&lines[index]) {
            let (count, last) = counts.entry((opening, word)).or_insert((0, usize::MAX));
            (*count, *last) = (*count + usize::from(*last != index), index);
        }
    }
    // A start that a dialect knows is paired with its verdict elsewhere.
    for index in unread.into_iter().filter(|&index| lines[index].shape != Shape::Open) {
        let line = &lines[index];
        let opening = opening_of(line);
        let mut template: Vec<&str> =
            words(line).filter(|&word| counts[&(opening, word)].0 >= usual).collect();
        template.sort_unstable();
        template.dedup();
        // Numbers that are aligned to the right make the indentation vary.
        let indent =
            template.is_empty().then(|| (line.indent(), line.indent() == 0 && names_a_test(line)));
        let list = lists.entry(fingerprint((&template, indent))).or_default();
        list.template = template;
        list.members.push(index);
    }
    lists.retain(|_, list| list.members.len() >= usual);
    lists.retain(|_, list| !list.template.iter().any(|word| is_alarming(word)));
    lists
}

impl List<'_> {
    fn stands_among_passes(&self, lines: &[Line]) -> bool {
        let is_near_pass = |&&index: &&usize| {
            let near = &lines[index.saturating_sub(NEAR)..lines.len().min(index + NEAR)];
            near.iter().any(|line| line.shape.is_pass())
        };
        let is_alike = !self.template.is_empty() || names_a_test(&lines[self.members[0]]);
        is_alike && self.members.iter().filter(is_near_pass).count() * 4 >= self.members.len() * 3
    }

    /// If its lines name tests that pass later, one whose test never does is what hung or crashed.
    fn unfinished(&self, lines: &[Line]) -> Vec<usize> {
        let passed: HashSet<_> =
            lines.iter().filter(|line| line.shape.is_pass()).flat_map(names).collect();
        let has_passed = |index: &usize| {
            names(&lines[*index])
                .max_by_key(|name| name.len())
                .is_some_and(|name| passed.contains(name))
        };
        let unfinished: Vec<_> =
            self.members.iter().copied().filter(|index| !has_passed(index)).collect();
        if unfinished.len() * 2 < self.members.len() { unfinished } else { Vec::new() }
    }

    /// Whether it is the tests, and no diff or list of findings that is as long by chance.
    fn is_the_tests(&self, lines: &[Line], totals: &Totals, starts: &[usize]) -> bool {
        // A comment may give a heading's place, as in Gherkin.
        let is_trouble = |line: &Line| {
            line.shape.is_failure() || line.text.split(" # ").next().is_some_and(is_alarming)
        };
        // The first test's other lines are not above the list, whatever its title says.
        let near = starts.iter().copied().filter(|start| start + NEAR > self.members[0]);
        let above = lines[..near.min().unwrap_or(0)].iter().rev().filter(|line| !line.is_blank());
        let is_finding = |body: &str| body.split(' ').next().is_some_and(has_place);
        let findings = self.members.iter().filter(|&&index| is_finding(lines[index].body()));
        let is_listed = !self.template.is_empty()
            || lines[self.members[0]].indent() > 0
            || names_a_test(&lines[self.members[0]]);
        self.members.len() * 4 <= totals.tests * 5
            && totals.failures * 4 <= totals.tests
            && is_listed
            && findings.count() * 2 < self.members.len()
            && !above.take(NEAR).any(is_trouble)
            // A tool that draws a mark for each test lists none.
            && !lines.iter().any(|line| line.shape == Shape::Marks)
    }

    /// The members with nothing that sets them apart: a rare sign or word in capitals, or one word too many.
    fn unmarked(&self, lines: &[Line]) -> Vec<usize> {
        let mut marks: HashMap<&str, usize> = HashMap::default();
        let mut lengths: HashMap<usize, usize> = HashMap::default();
        for line in self.members.iter().map(|&index| &lines[index]) {
            self.marks_of(line).for_each(|mark| *marks.entry(mark).or_default() += 1);
            *lengths.entry(words(line).count()).or_default() += 1;
        }
        let total = self.members.len();
        let length = lengths.into_iter().find(|(_, count)| count * 4 >= total * 3);
        let is_unmarked = |&index: &usize| {
            let line = &lines[index];
            !denies_a_pass(&line.text)
                && !words(line)
                    .find(|word| !self.template.contains(word))
                    .is_some_and(opens_a_complaint)
                && length.is_none_or(|(length, _)| words(line).count() == length)
                && self.marks_of(line).all(|mark| marks[mark] * 4 > total)
        };
        self.members.iter().copied().filter(is_unmarked).collect()
    }

    fn marks_of<'a>(&self, line: &'a Line) -> impl Iterator<Item = &'a str> {
        let is_mark = |word: &&str| {
            !word.contains(char::is_alphanumeric)
                || word.bytes().all(|byte| byte.is_ascii_uppercase())
        };
        // Where the template has no word, only punctuation tells a title from a message.
        let is_bare = !self.template.iter().any(|word| word.contains(char::is_alphabetic));
        let signs = line.body().matches(move |c| is_bare && ":=<>\"'!".contains(c));
        words(line).filter(is_mark).chain(signs)
    }
}

fn is_pass_word(word: &str) -> bool {
    PASS_WORDS.iter().any(|pass| word.eq_ignore_ascii_case(pass))
}

/// A line's words without what surrounds them, and its lone signs. Numbers and bars are left out.
fn words(line: &Line) -> impl Iterator<Item = &str> {
    line.text.split_ascii_whitespace().filter_map(|word| {
        let core = word.trim_matches(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
        let core = core.rsplit("..").next().unwrap_or(core).trim_start_matches('*');
        let is_measure = core.starts_with(|c: char| c.is_ascii_digit() || ('▀'..='▟').contains(&c));
        match core.trim_end_matches(|c: char| c.is_ascii_digit() || c == '%') {
            _ if is_measure => None,
            "" if word.len() > 3 => Some(&word[..word.ceil_char_boundary(3)]),
            "" => Some(word),
            core => Some(core),
        }
    })
}

fn names_a_test(line: &Line) -> bool {
    ["test", "Test", "TEST"].iter().any(|word| line.body().contains(word))
}

fn opens_a_complaint(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic()) && is_alarming(word)
}

fn names(line: &Line) -> impl Iterator<Item = &str> {
    line.body()
        .split_ascii_whitespace()
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
}
