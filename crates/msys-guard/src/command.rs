//! Carries a command into bash unchanged.
//!
//! MSYS parses its command line by rules of its own, which halve `\\` and cut an argument near
//! 8 KB. So the text travels in variables, and the command line only names one.

use std::io::BufRead;

use crate::Error;

const MAX_BYTES: usize = 4 << 20;
/// Windows allows a variable 32,767 UTF-16 units, and UTF-8 never has fewer bytes than that has units.
const PIECE_BYTES: usize = 32_000;

/// For `bash -c`. It holds no quote, since with `MSYS=noglob` nothing can escape one.
pub const START: &str = "eval $__TACK_SCRIPT";
pub const SCRIPT_VARIABLE: &str = "__TACK_SCRIPT";

/// Reads a command up to its closing NUL. Half a command must not run, should the sender die.
///
/// It does not wait for the input to close: DSH 0.2 writes to a two-way pipe, which Node on Windows
/// closes only after a delay.
pub fn read(input: impl BufRead) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_BYTES as u64 + 2).read_until(0, &mut bytes);
    read.map_err(Error::doing("reading the command"))?;
    if bytes.len() > MAX_BYTES + 1 {
        return Err(Error::TooLong);
    }
    if bytes.pop() != Some(0) {
        return Err(Error::CutShort);
    }
    String::from_utf8(bytes).map_err(|_| Error::NotText)
}

pub struct Delivery<'a> {
    pub variables: Vec<(String, &'a str)>,
    /// It joins the variables, keeps them from bash's children, and runs the text. `START` expands
    /// it unquoted, so it holds no glob character.
    pub script: String,
}

pub fn deliver(command: &str) -> Delivery<'_> {
    let mut variables = Vec::new();
    let mut rest = command;
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
        variables.push((format!("__TACK_{}", variables.len()), piece));
    }
    let joined: String = variables.iter().map(|(name, _)| format!("${name}")).collect();
    let script = format!("__tack={joined}; unset ${{!__TACK_@}}; eval -- \"$__tack\"");
    Delivery { variables, script }
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader};

    use super::*;

    #[test]
    fn only_a_whole_text_is_a_command() {
        assert_eq!(read(&b"echo \\\\\0"[..]).unwrap(), r"echo \\");
        assert!(matches!(read(&b"rm -r build/ol"[..]), Err(Error::CutShort)));
        assert!(matches!(read(&b""[..]), Err(Error::CutShort)));
        assert!(matches!(read(&b"\xff\0"[..]), Err(Error::NotText)));
        assert!(matches!(read(BufReader::new(io::repeat(b'x'))), Err(Error::TooLong)));
    }

    #[test]
    fn the_longest_command_fits_its_variables() {
        let command = "张".repeat(MAX_BYTES / 3);
        let Delivery { variables, script } = deliver(&command);
        assert!(variables.iter().all(|(_, piece)| piece.len() <= PIECE_BYTES));
        assert_eq!(variables.iter().map(|(_, piece)| *piece).collect::<String>(), command);
        assert!(script.len() <= PIECE_BYTES);
    }
}
