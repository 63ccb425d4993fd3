//! Reads process tokens and ACLs.

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::null_mut;
use std::{io, slice};

use windows_sys::Win32::Foundation::GENERIC_ALL;
use windows_sys::Win32::Security::{
    ACCESS_ALLOWED_ACE, ACL, ACL_REVISION, AddAccessAllowedAce, GetAce, GetTokenInformation,
    IsTokenRestricted, PSID, SID, SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_ADJUST_DEFAULT,
    TOKEN_DEFAULT_DACL, TOKEN_GROUPS, TOKEN_INFORMATION_CLASS, TOKEN_QUERY, TOKEN_USER,
    TokenDefaultDacl, TokenRestrictedSids, TokenUser,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

use super::{owned, succeeded};
use crate::sid::{Restriction, Sid};

const ACCESS_ALLOWED: u8 = 0;

/// What restricts this process.
pub fn restriction() -> io::Result<Restriction> {
    let token = Token::own(TOKEN_QUERY)?;
    // SAFETY: the handle is open.
    if unsafe { IsTokenRestricted(token.0.as_raw_handle()) } == 0 {
        return Ok(Restriction::default());
    }
    let buffer = token.query(TokenRestrictedSids)?;
    let groups = buffer.as_ptr().cast::<TOKEN_GROUPS>();
    // SAFETY: this class fills the buffer with a count, that many entries, and their SIDs.
    let restricting = unsafe {
        let first = (&raw const (*groups).Groups).cast::<SID_AND_ATTRIBUTES>();
        let entries = slice::from_raw_parts(first, (*groups).GroupCount as usize);
        entries.iter().map(|entry| read_sid(entry.Sid)).collect()
    };
    Ok(Restriction { restricting, granted_by_default: token.granted_by_default()? })
}

/// Names the user in this process's default DACL, if it does not already.
///
/// An elevated DSH's names Administrators instead, a group that the sandbox disables, so bash
/// could not open what it had just made. A write still needs a restricting SID as well.
pub fn grant_user_by_default() -> io::Result<()> {
    let token = Token::own(TOKEN_QUERY)?;
    let user = token.user()?;
    if token.granted_by_default()?.contains(&user) {
        return Ok(());
    }
    let old = token.query(TokenDefaultDacl)?;
    // SAFETY: this class fills the buffer with a pointer to an ACL that follows it, or null.
    let old = unsafe { (*old.as_ptr().cast::<TOKEN_DEFAULT_DACL>()).DefaultDacl };
    if old.is_null() {
        return Ok(());
    }
    let writable = Token::own(TOKEN_ADJUST_DEFAULT)?;
    // SAFETY: the ACL is copied whole into an aligned buffer with room for one more entry, and
    // its size is raised to no more than the buffer's.
    unsafe {
        let old_size = usize::from((*old).AclSize);
        let size = old_size + size_of::<ACCESS_ALLOWED_ACE>() + size_of::<Sid>();
        let mut buffer = vec![0u64; size.div_ceil(8)];
        let acl = buffer.as_mut_ptr().cast::<ACL>();
        acl.cast::<u8>().copy_from(old.cast(), old_size);
        (*acl).AclSize = u16::try_from(size).map_err(io::Error::other)?;
        succeeded(AddAccessAllowedAce(
            acl,
            ACL_REVISION,
            GENERIC_ALL,
            (&raw const user).cast_mut().cast(),
        ))?;
        let new = TOKEN_DEFAULT_DACL { DefaultDacl: acl };
        succeeded(SetTokenInformation(
            writable.0.as_raw_handle(),
            TokenDefaultDacl,
            (&raw const new).cast(),
            size_of_val(&new) as u32,
        ))
    }
}

pub struct Token(pub OwnedHandle);

impl Token {
    fn own(access: u32) -> io::Result<Self> {
        let mut handle = null_mut();
        // SAFETY: the pseudo-handle is always valid, and the new handle is ours.
        unsafe {
            succeeded(OpenProcessToken(GetCurrentProcess(), access, &mut handle))?;
            owned(handle).map(Self)
        }
    }

    pub fn user(&self) -> io::Result<Sid> {
        let buffer = self.query(TokenUser)?;
        // SAFETY: this class fills the buffer with a pointer to a SID that follows it.
        Ok(unsafe { read_sid((*buffer.as_ptr().cast::<TOKEN_USER>()).User.Sid) })
    }

    pub fn granted_by_default(&self) -> io::Result<Vec<Sid>> {
        let buffer = self.query(TokenDefaultDacl)?;
        // SAFETY: this class fills the buffer with a pointer to an ACL that follows it, or null.
        Ok(unsafe { granted((*buffer.as_ptr().cast::<TOKEN_DEFAULT_DACL>()).DefaultDacl) })
    }

    /// The answer, in a buffer aligned for the pointers in it.
    fn query(&self, class: TOKEN_INFORMATION_CLASS) -> io::Result<Vec<u64>> {
        let (handle, mut size) = (self.0.as_raw_handle(), 0);
        // SAFETY: with no buffer, the call only reports the size that it needs.
        unsafe { GetTokenInformation(handle, class, null_mut(), 0, &mut size) };
        let mut buffer = vec![0u64; (size as usize).div_ceil(8).max(size_of::<TOKEN_GROUPS>())];
        // SAFETY: the buffer has at least `size` bytes.
        succeeded(unsafe {
            GetTokenInformation(handle, class, buffer.as_mut_ptr().cast(), size, &mut size)
        })?;
        Ok(buffer)
    }
}

/// The SIDs that an ACL allows anything.
///
/// # Safety
/// `acl` is null or a valid ACL.
pub unsafe fn granted(acl: *const ACL) -> Vec<Sid> {
    // SAFETY: the caller's promise. An entry of this type ends in its SID.
    unsafe {
        let count = acl.as_ref().map_or(0, |acl| acl.AceCount);
        let allowed = |index| {
            let mut entry: *mut c_void = null_mut();
            succeeded(GetAce(acl, u32::from(index), &mut entry)).ok()?;
            let entry = entry.cast::<ACCESS_ALLOWED_ACE>();
            ((*entry).Header.AceType == ACCESS_ALLOWED)
                .then(|| read_sid((&raw mut (*entry).SidStart).cast()))
        };
        (0..count).filter_map(allowed).collect()
    }
}

/// # Safety
/// `sid` is a valid SID.
pub unsafe fn read_sid(sid: PSID) -> Sid {
    let sid = sid.cast::<SID>();
    // SAFETY: the caller's promise. A SID ends in as many parts as it counts.
    unsafe {
        let first = (&raw const (*sid).SubAuthority).cast::<u32>();
        let parts = slice::from_raw_parts(first, (*sid).SubAuthorityCount.into());
        Sid::with_authority((*sid).IdentifierAuthority.Value, parts)
    }
}
