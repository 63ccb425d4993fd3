//! Finds the branches that a rewind abandoned.
//!
//! A walk up from the last record would lose whatever hangs beside its path: parallel results, a
//! summary that was bypassed, a whole conversation behind one stale link. So a record stays unless
//! it is proved abandoned: at a fork, the branch that was written to last opens with a prompt.

use foldhash::HashMap;

/// Stands before the first record.
const ROOT: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Prompt,
    Reply,
    /// Reminders, progress and the like, which can come between a fork and its prompt.
    Passive,
    Other,
}

struct Node {
    parent: Option<u64>,
    role: Role,
}

pub struct Tree {
    nodes: Vec<Node>,
    by_uuid: HashMap<u64, usize>,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node { parent: None, role: Role::Other }], by_uuid: HashMap::default() }
    }
}

impl Tree {
    /// Adds a record, and returns its node, unless its uuid has been seen.
    pub fn add(&mut self, uuid: u64, parent: Option<u64>) -> Option<usize> {
        let node = self.nodes.len();
        (*self.by_uuid.entry(uuid).or_insert(node) == node).then(|| {
            self.nodes.push(Node { parent, role: Role::Passive });
            node
        })
    }

    /// Takes back the last record, which is a copy of `original`. Its children go to that one.
    pub fn merge_last(&mut self, uuid: u64, original: usize) {
        self.nodes.pop();
        self.by_uuid.insert(uuid, original);
    }

    pub fn last(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn find(&self, uuid: u64) -> Option<usize> {
        self.by_uuid.get(&uuid).copied()
    }

    pub fn set_role(&mut self, node: usize, role: Role) {
        self.nodes[node].role = role;
    }

    fn parent(&self, node: usize) -> usize {
        match self.nodes[node] {
            Node { parent: None, role: Role::Prompt } => ROOT,
            // A missing parent is bridged to the record before.
            Node { parent, .. } => parent.and_then(|uuid| self.find(uuid)).unwrap_or(node - 1),
        }
    }

    /// For each node, whether it is abandoned.
    pub fn abandoned(&self) -> Vec<bool> {
        let count = self.nodes.len();
        let parents: Vec<_> =
            (0..count).map(|n| if n == ROOT { ROOT } else { self.parent(n) }).collect();
        let order = children_first(&parents);

        let mut latest: Vec<_> = (0..count).collect();
        let mut heir: Vec<Option<usize>> = vec![None; count];
        let mut opening: Vec<_> = self.nodes.iter().map(|node| node.role).collect();
        let mut has_prompt: Vec<_> = opening.iter().map(|&role| role == Role::Prompt).collect();
        for &node in &order {
            if let (Role::Passive, Some(heir)) = (opening[node], heir[node]) {
                opening[node] = opening[heir];
            }
            let parent = parents[node];
            has_prompt[parent] |= has_prompt[node];
            latest[parent] = latest[parent].max(latest[node]);
            if heir[parent].is_none_or(|heir| latest[heir] < latest[node]) {
                heir[parent] = Some(node);
            }
        }

        let mut abandoned = vec![false; count];
        for &node in order.iter().rev() {
            let parent = parents[node];
            let Some(heir) = heir[parent].filter(|&heir| heir != node) else {
                abandoned[node] = abandoned[parent];
                continue;
            };
            // A retry notice can be written late, with a stale parent, and the next prompt follows it.
            // So a branch with no prompt of its own yields only to a prompt that is its very sibling.
            let lost_a_prompt = has_prompt[node] && opening[heir] == Role::Prompt;
            let lost_a_reply =
                opening[node] == Role::Reply && self.nodes[heir].role == Role::Prompt;
            abandoned[node] = abandoned[parent] || lost_a_prompt || lost_a_reply;
        }
        abandoned
    }
}

/// Every node after all its children. The root, and the nodes of a cycle, are left out.
fn children_first(parents: &[usize]) -> Vec<usize> {
    let mut waiting = vec![0_u32; parents.len()];
    parents.iter().for_each(|&parent| waiting[parent] += 1);
    let mut order: Vec<_> = (0..parents.len()).filter(|&node| waiting[node] == 0).collect();
    let mut next = 0;
    while let Some(&node) = order.get(next) {
        waiting[parents[node]] -= 1;
        if waiting[parents[node]] == 0 {
            order.push(parents[node]);
        }
        next += 1;
    }
    order
}
