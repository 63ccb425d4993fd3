//! Which items two lists share, in time that grows only as fast as the lists.
//!
//! A diff of long, repetitive lists can take minutes. So they are compared a window at a time,
//! which is exact for lists that fit in one, and misses only moves that are longer than one.

use imara_diff::{Algorithm, Diff, InternedInput};

/// The index in `old` and in `new` of each shared item, in order.
pub fn shared(old: &[&str], new: &[&str], window: usize) -> Vec<(usize, usize)> {
    if old.len().max(new.len()) <= window {
        return exact(old, new);
    }
    let same = |(a, b): &(&&str, &&str)| a == b;
    let head = old.iter().zip(new).take_while(same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
    let end = (old.len() - tail, new.len() - tail);
    let mut pairs: Vec<_> = (0..head).map(|index| (index, index)).collect();
    let mut at = (head, head);
    while at.0 < end.0 && at.1 < end.1 {
        let stop = (end.0.min(at.0 + window), end.1.min(at.1 + window));
        let mut found = exact(&old[at.0..stop.0], &new[at.1..stop.1]);
        // Near a window's edge, the right partner may lie beyond it.
        let trusted = if stop == end { window } else { window * 3 / 4 };
        found.retain(|&(a, b)| a.max(b) < trusted);
        pairs.extend(found.iter().map(|(a, b)| (at.0 + a, at.1 + b)));
        let (a, b) = found.last().map_or((0, 0), |(a, b)| (a + 1, b + 1));
        let step = if a.max(b) < window / 4 { (window / 2, window / 2) } else { (a, b) };
        at = if stop == end { end } else { (at.0 + step.0, at.1 + step.1) };
    }
    pairs.extend((0..tail).map(|index| (end.0 + index, end.1 + index)));
    pairs
}

fn exact(old: &[&str], new: &[&str]) -> Vec<(usize, usize)> {
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let mut diff = Diff::compute(Algorithm::Myers, &input);
    diff.postprocess_lines(&input);
    let kept = (0..old.len()).filter(|&index| !diff.is_removed(index as u32));
    kept.zip((0..new.len()).filter(|&index| !diff.is_added(index as u32))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_find_what_one_diff_would() {
        let numbers: Vec<String> = (0..1000).map(|number| number.to_string()).collect();
        let without = |every| {
            let kept = numbers.iter().enumerate().filter(|(index, _)| index % every != 3);
            kept.map(|(_, number)| number.as_str()).collect::<Vec<_>>()
        };
        let (old, new) = (without(7), without(10));
        assert_eq!(shared(&old, &new, 32), exact(&old, &new));
    }
}
