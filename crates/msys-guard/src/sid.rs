//! Security identifiers as plain bytes, and the choice of the one that MSYS's objects are granted to.

use crate::Error;

const MAX_PARTS: usize = 15;

/// A SID as Windows lays it out, padded with zeros to the largest size.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sid {
    revision: u8,
    count: u8,
    authority: [u8; 6],
    parts: [u32; MAX_PARTS],
}

impl Sid {
    pub const EVERYONE: Self = Self::new(1, &[0]);
    pub const ADMINISTRATORS: Self = Self::new(5, &[32, 544]);

    /// `S-1-<authority>-<parts>`.
    pub const fn new(authority: u8, parts: &[u32]) -> Self {
        Self::with_authority([0, 0, 0, 0, 0, authority], parts)
    }

    pub(crate) const fn with_authority(authority: [u8; 6], parts: &[u32]) -> Self {
        let mut padded = [0; MAX_PARTS];
        padded.split_at_mut(parts.len()).0.copy_from_slice(parts);
        Self { revision: 1, count: parts.len() as u8, authority, parts: padded }
    }

    fn is_logon(&self) -> bool {
        *self == Self::new(5, &[5, self.parts[1], self.parts[2]])
    }
}

/// What the guard needs to know of a process token.
#[derive(Clone, Debug, Default)]
pub struct Restriction {
    /// A write must be granted to one of these, as well as to the user.
    pub restricting: Vec<Sid>,
    /// Whom the token's default DACL names.
    pub granted_by_default: Vec<Sid>,
}

impl Restriction {
    /// The narrowest SID that already restricts the token.
    ///
    /// Under `workspace-write` that is the session's temp SID, which DSH marks by putting it in
    /// the default DACL. Under `read-only` there is only the logon SID.
    pub fn grant(&self) -> Result<Sid, Error> {
        if self.restricting.is_empty() {
            return Err(Error::Unrestricted);
        }
        let candidates = || self.restricting.iter().filter(|&&sid| sid != Sid::EVERYONE);
        let own = candidates().find(|sid| !sid.is_logon() && self.granted_by_default.contains(sid));
        let chosen = own.or_else(|| candidates().find(|sid| sid.is_logon()));
        chosen.copied().ok_or(Error::UnknownRestriction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USER: Sid = Sid::new(5, &[21, 1, 2, 3, 1001]);
    const LOGON: Sid = Sid::new(5, &[5, 0, 77]);
    const WORKSPACE: Sid = Sid::new(4, &[10, 11]);
    const TEMP: Sid = Sid::new(4, &[20, 21, 1]);

    fn grant(restricting: &[Sid], granted_by_default: &[Sid]) -> Result<Sid, Error> {
        Restriction {
            restricting: restricting.into(),
            granted_by_default: granted_by_default.into(),
        }
        .grant()
    }

    #[test]
    fn workspace_write_grants_the_sessions_own_sid() {
        let restricting = [LOGON, Sid::EVERYONE, WORKSPACE, TEMP];
        assert_eq!(grant(&restricting, &[USER, LOGON, TEMP]).unwrap(), TEMP);
    }

    #[test]
    fn read_only_grants_the_logon_sid_and_never_everyone() {
        assert_eq!(grant(&[Sid::EVERYONE, LOGON], &[USER, Sid::EVERYONE]).unwrap(), LOGON);
        let everyone = [Sid::EVERYONE];
        assert!(matches!(grant(&everyone, &everyone), Err(Error::UnknownRestriction)));
    }

    #[test]
    fn a_token_with_no_restricting_sid_is_refused() {
        assert!(matches!(grant(&[], &[USER, LOGON, TEMP]), Err(Error::Unrestricted)));
    }
}
