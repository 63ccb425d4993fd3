//! The name of a suite or a file, when all that is listed under it has been cut.

use crate::shape::Shape;
use crate::text::is_alarming;
use crate::window::{Cut, Line};

pub fn mark(lines: &mut [Line]) {
    // Going backwards: the indentation of each list below that has no heading yet, and why all of it was cut.
    let mut lists: Vec<(usize, Option<Cut>)> = Vec::new();
    for index in (0..lines.len()).rev() {
        let line = &lines[index];
        let indent = line.indent();
        let stands_apart = index == 0 || lines[index - 1].is_blank();
        let is_stray_print = indent == 0 && !stands_apart && line.shape.is_print();
        if line.is_blank() || is_stray_print {
            continue;
        }
        let under = lists.split_off(lists.partition_point(|&(depth, _)| depth <= indent));
        let all_cut = under.iter().all(|(_, reason)| reason.is_some());
        let reason = under.last().and_then(|&(_, reason)| reason).filter(|_| all_cut);
        let heads_a_list = lines.get(index + 1).is_some_and(|next| next.indent() > indent);
        if line.shape == Shape::Text
            && !line.in_failure
            && heads_a_list
            && matches!(reason, Some(Cut::Tests | Cut::Warnings))
            && !is_alarming(line.body())
        {
            lines[index].cut = reason;
        }
        let own = lines[index].cut.filter(|_| all_cut);
        match lists.last_mut() {
            Some((depth, reason)) if *depth == indent => *reason = reason.and(own),
            _ => lists.push((indent, own)),
        }
    }
}
