//! JavaScript and TypeScript, through oxc.
//!
//! oxc recurses without a limit, and gives up at the first hard error. So it is never shown the
//! file itself, but a [`Draft`] of tokens whose depth has been checked. When it gives up, the
//! statement at fault is taken out and it tries again.

mod depth;
mod draft;
mod flow;
mod recovery;
mod statements;
mod types;
mod values;

use std::ops::Range;

use draft::Draft;
use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser};
use oxc_span::{GetSpan, SourceType};
use tack_text::Cancel;

use crate::builder::Builder;
use crate::signature::Cuts;
use crate::{Error, Kind, Language, lexer};

/// How many bytes may be parsed in all, over the attempts on one broken file.
const MAX_REPARSED_BYTES: usize = 48 << 20;
const MAX_ATTEMPTS: usize = 200;

pub(super) fn read(out: &mut Builder, cancel: &Cancel) -> Result<(), Error> {
    let lexed = lexer::lex(out.text, out.language)?;
    lexed.errors.iter().for_each(|&at| out.syntax_error(at));
    out.comments = lexed.comments;
    let mut tokens = lexed.tokens;
    let mut has_types = out.language != Language::JavaScript;
    if !has_types && flow::is_declared(out.text) {
        flow::strip(out.text, &mut tokens);
        has_types = true;
    }
    let mut allocator = Allocator::default();
    for _ in 0..(MAX_REPARSED_BYTES / out.text.len().max(1)).min(MAX_ATTEMPTS) {
        cancel.check()?;
        depth::check(out.text, &tokens, has_types)?;
        let draft = Draft::new(out.text, &tokens);
        allocator.reset();
        let source_type =
            if has_types { SourceType::ts().with_module(true) } else { SourceType::mjs() };
        let options = ParseOptions {
            allow_return_outside_function: true,
            enable_ident_hashes: false,
            ..ParseOptions::default()
        };
        let parsed =
            Parser::new(&allocator, &draft.text, source_type).with_options(options).parse();
        if !parsed.panicked {
            Walk { out, draft: &draft }.statements(&parsed.program.body, statements::Scope::Module);
            return Ok(());
        }
        // What is called JavaScript may have types all the same.
        if !std::mem::replace(&mut has_types, true) {
            continue;
        }
        let label = parsed.diagnostics.last().and_then(|fatal| fatal.labels.first());
        let at = draft.original(label.map_or(draft.text.len() as u32, |label| label.offset()));
        let removed =
            recovery::remove_culprit(out.text, &mut tokens, at).ok_or(Error::TooBroken)?;
        out.syntax_error(at.min(removed.end.saturating_sub(1)));
    }
    Err(Error::TooBroken)
}

struct Walk<'a, 'text> {
    out: &'a mut Builder<'text>,
    draft: &'a Draft,
}

impl<'text> Walk<'_, 'text> {
    fn bytes(&self, node: &impl GetSpan) -> Range<usize> {
        let span = node.span();
        self.draft.original(span.start)..self.draft.original(span.end)
    }

    /// A name as written, without its quotes.
    fn name(&self, node: &impl GetSpan) -> &'text str {
        self.out.text[self.bytes(node)].trim_matches(['"', '\''])
    }

    /// The bytes between a node's brackets.
    fn content(&self, node: &impl GetSpan) -> Range<usize> {
        let span = node.span();
        self.draft.original(span.start + 1)..self.draft.original(span.end - 1)
    }

    fn add(&mut self, kind: Kind, name: &str, whole: Range<usize>, stop: usize, cuts: &Cuts) {
        let signature = self.signature(whole.start..stop, cuts);
        self.out.add(kind, name, whole, signature);
    }

    fn signature(&self, head: Range<usize>, cuts: &Cuts) -> String {
        let mut signature = self.out.flatten(head, cuts);
        signature.truncate(signature.trim_end_matches([';', ',', ' ']).len());
        signature
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self)) {
        self.out.enter();
        read(self);
        self.out.leave();
    }
}
