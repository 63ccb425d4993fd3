//! Carries a command into bash unchanged.
//!
//! MSYS parses its command line by rules of its own, which halve `\\` and cut an argument near
//! 8 KB. So all but plain, short commands travel in variables, which a fixed script evaluates.

use std::io::BufRead;

use crate::Error;

const MAX_BYTES: usize = 4 << 20;
/// Windows allows a variable 32,767 UTF-16 units, and UTF-8 never has fewer bytes than that has units.
const PIECE_BYTES: usize = 32_000;

/// Well below the length at which MSYS cuts an argument.
const MAX_ARGUMENT_BYTES: usize = 2000;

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
    /// For `bash -c`. MSYS reads it unchanged between double quotes.
    pub argument: &'a str,
    pub variables: Vec<(String, String)>,
}

pub fn deliver(command: &str) -> Delivery<'_> {
    // This is faster: under `-c` bash execs the last program, but under `eval` it forks first.
    if survives_as_argument(command) {
        return Delivery { argument: command, variables: Vec::new() };
    }
    let mut variables = Vec::new();
    let mut rest = command;
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
        variables.push((format!("__TACK_{}", variables.len()), piece.to_owned()));
    }
    // The script needs quotes, so it is a variable too. It is expanded unquoted, and therefore
    // must hold no glob character. The `unset` keeps the text from bash's children.
    let pieces: String = variables.iter().map(|(name, _)| format!("${name}")).collect();
    let script = format!("__tack={pieces}; unset ${{!__TACK_@}}; eval -- \"$__tack\"");
    variables.push(("__TACK_SCRIPT".to_owned(), script));
    Delivery { argument: "eval $__TACK_SCRIPT", variables }
}

/// How MSYS reads `"` and `\` depends on `MSYS=noglob`, and other text on the locale.
fn survives_as_argument(command: &str) -> bool {
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n') && !b"\"\\".contains(&byte);
    command.len() <= MAX_ARGUMENT_BYTES && command.bytes().all(is_plain)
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
        let Delivery { argument, mut variables } = deliver(&command);
        assert!(survives_as_argument(argument));
        assert!(variables.iter().all(|(_, value)| value.len() <= PIECE_BYTES));
        variables.pop();
        assert_eq!(variables.into_iter().map(|(_, piece)| piece).collect::<String>(), command);
    }

    #[test]
    fn only_a_plain_short_command_is_an_argument() {
        let plain = "cd src && grep -n 'a.*b' *.rs\n\tls ~";
        assert_eq!(deliver(plain).argument, plain);
        for command in [r#"echo "a""#, r"echo \\", "echo 张", "echo a\r\n", &"a".repeat(8000)] {
            assert_ne!(deliver(command).argument, command);
        }
    }
}
