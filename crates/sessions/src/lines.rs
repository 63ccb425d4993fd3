//! Streams the records of a JSON Lines file through one buffer.

use std::io::{self, Read};

use tack_text::{Cancel, file};

use crate::Error;
use crate::json::{Json, Parser};

/// Small enough to stay in the processor's cache between the read and the scan.
const CHUNK_BYTES: usize = 128 << 10;
/// The most that is held at once: a line, or a transcript that is a single document.
pub const MAX_RECORD_BYTES: usize = 256 << 20;

/// Calls `visit` with each record. Returns how many lines were torn, corrupt or too long.
pub fn each_record(
    input: &mut dyn Read,
    cancel: &Cancel,
    mut visit: impl FnMut(Json),
) -> Result<usize, Error> {
    let mut parser = Parser::default();
    let mut skipped = 0;
    let mut line = |line: &[u8]| match parser.parse(line) {
        Some(record) if record.is_object() => visit(record),
        _ => skipped += usize::from(!line.trim_ascii().is_empty()),
    };
    let mut buffer = vec![0; CHUNK_BYTES];
    let (mut held, mut too_long, mut lost) = (0, false, 0);
    loop {
        cancel.check()?;
        if held >= MAX_RECORD_BYTES {
            (held, too_long) = (0, true);
        }
        if buffer.len() < held + CHUNK_BYTES {
            buffer.resize(held + CHUNK_BYTES, 0);
        }
        let end = match input.read(&mut buffer[held..held + CHUNK_BYTES]) {
            Ok(0) => break,
            Ok(count) => held + count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) if error.raw_os_error().is_some() => return Err(error.into()),
            // A compressed stream that is cut short or damaged: keep what came before.
            Err(_) => {
                too_long = true;
                break;
            }
        };
        let mut start = 0;
        for newline in memchr::memchr_iter(b'\n', &buffer[held..end]).map(|at| held + at) {
            if std::mem::take(&mut too_long) {
                lost += 1;
            } else {
                line(&buffer[start..newline]);
            }
            start = newline + 1;
        }
        if start > 0 {
            buffer.copy_within(start..end, 0);
        }
        held = end - start;
    }
    if too_long {
        lost += 1;
    } else {
        line(&buffer[..held]);
    }
    Ok(skipped + lost)
}

/// `input` as UTF-8, if an editor saved it with a byte order mark.
pub fn without_mark<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    input.by_ref().take(3).read_to_end(&mut start)?;
    Ok(match start[..] {
        [0xEF, 0xBB, 0xBF] => Box::new(input),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            let bytes = whole(&mut io::Cursor::new(start).chain(input))?;
            Box::new(io::Cursor::new(file::decode(&bytes).into_owned()))
        }
        _ => Box::new(io::Cursor::new(start).chain(input)),
    })
}

pub fn whole(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(io::Error::other(file::ReadError::TooLarge { limit: MAX_RECORD_BYTES as u64 }));
    }
    Ok(bytes)
}
