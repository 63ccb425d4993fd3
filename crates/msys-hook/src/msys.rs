//! Stands in for four calls that `msys-2.0.dll` makes. No other module's calls are touched.

use std::ffi::{CStr, c_void};
use std::slice;

use detours_sys2::DetourEnumerateImportsEx;
use msys_guard::sid::Sid;
use msys_guard::win32::inject::{Orders, TEMP_VARIABLE};
use msys_guard::win32::token::read_sid;
use windows_sys::Wdk::Foundation::OBJECT_ATTRIBUTES;
use windows_sys::Win32::Foundation::{
    GENERIC_ALL, HANDLE, HMODULE, NTSTATUS, STATUS_SUCCESS, UNICODE_STRING,
};
use windows_sys::Win32::Security::{ACL, PSID, TOKEN_INFORMATION_CLASS, TokenDefaultDacl};
use windows_sys::Win32::Storage::FileSystem::GetTempPathW;
use windows_sys::Win32::System::Environment::GetEnvironmentVariableW;
use windows_sys::Win32::System::Memory::{PAGE_READWRITE, VirtualProtect};
use windows_sys::core::{BOOL, PCSTR};

use crate::ORDERS;

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtCreateDirectoryObject(
        handle: *mut HANDLE,
        access: u32,
        object: *const OBJECT_ATTRIBUTES,
    ) -> NTSTATUS;
    fn RtlAddAccessAllowedAce(acl: *mut ACL, revision: u32, access: u32, sid: PSID) -> NTSTATUS;
    fn NtSetInformationToken(
        token: HANDLE,
        class: TOKEN_INFORMATION_CLASS,
        value: *const c_void,
        size: u32,
    ) -> NTSTATUS;
}

/// Imports that are still to be replaced, each with its stand-in.
type Pending = Vec<(&'static CStr, *mut c_void)>;

/// Fails if the runtime lacks one of the imports: it is then not the MSYS that we know.
///
/// # Safety
/// `runtime` is a loaded module whose code is not running.
pub unsafe fn hook(runtime: HMODULE, orders: &Orders) -> Option<()> {
    let mut pending: Pending = vec![
        (c"NtCreateDirectoryObject", create_directory as _),
        (c"GetTempPathW", temp_path as _),
    ];
    if orders.grant.is_some() {
        pending.push((c"RtlAddAccessAllowedAce", add_allowed as _));
        pending.push((c"NtSetInformationToken", set_token as _));
    }
    // SAFETY: the caller's promise, and the context is what `replace` takes it for.
    unsafe { DetourEnumerateImportsEx(runtime, (&raw mut pending).cast(), None, Some(replace)) };
    pending.is_empty().then_some(())
}

unsafe extern "system" fn replace(
    pending: *mut c_void,
    _: u32,
    name: PCSTR,
    slot: *mut *mut c_void,
) -> BOOL {
    if name.is_null() || slot.is_null() {
        return 1;
    }
    // SAFETY: Detours passes `hook`'s context, an import's name, and its slot in the address table.
    unsafe {
        let name = CStr::from_ptr(name.cast());
        (*pending.cast::<Pending>()).retain(|&(wanted, stand_in)| {
            let mut protection = 0;
            let size = size_of::<usize>();
            if wanted != name
                || VirtualProtect(slot.cast(), size, PAGE_READWRITE, &mut protection) == 0
            {
                return true;
            }
            slot.write(stand_in);
            VirtualProtect(slot.cast(), size, protection, &mut protection);
            false
        });
    }
    1
}

/// MSYS keeps its shared state, the mount table among it, in object directories named after the
/// installation. A suffix keeps one session's apart from another's, and from an open Git Bash window.
unsafe extern "system" fn create_directory(
    handle: *mut HANDLE,
    access: u32,
    object: *const OBJECT_ATTRIBUTES,
) -> NTSTATUS {
    // SAFETY: the arguments are those of the real call, and the new name outlives it.
    unsafe {
        let name = (*object).ObjectName.as_ref();
        // A name relative to a root directory needs no suffix: that directory has one.
        let (Some(orders), Some(name), true) =
            (ORDERS.get(), name, (*object).RootDirectory.is_null())
        else {
            return NtCreateDirectoryObject(handle, access, object);
        };
        let mut units = slice::from_raw_parts(name.Buffer, usize::from(name.Length) / 2).to_vec();
        units.extend(format!("-tack-{:016x}", orders.namespace).encode_utf16());
        let size = (units.len() * 2) as u16;
        let name = UNICODE_STRING { Length: size, MaximumLength: size, Buffer: units.as_mut_ptr() };
        NtCreateDirectoryObject(handle, access, &OBJECT_ATTRIBUTES { ObjectName: &name, ..*object })
    }
}

/// MSYS mounts this folder as `/tmp`.
///
/// Setting `TMP` would do the same, but programs would inherit it. A daemon would lose its temp
/// folder when the session ends, and a Git hook could give it to the user's own Git Bash windows.
unsafe extern "system" fn temp_path(length: u32, buffer: *mut u16) -> u32 {
    let name: Vec<u16> = TEMP_VARIABLE.encode_utf16().chain([0]).collect();
    // SAFETY: the name ends in NUL, and both calls fill the caller's buffer by the same rules.
    unsafe {
        match GetEnvironmentVariableW(name.as_ptr(), buffer, length) {
            0 => GetTempPathW(length, buffer),
            written => written,
        }
    }
}

/// MSYS grants its pipes, events and shared memory to the user, Administrators and SYSTEM. The
/// sandbox has disabled Administrators, so that entry goes to a restricting SID instead. MSYS
/// never uses `GENERIC_ALL` for a file.
unsafe extern "system" fn add_allowed(
    acl: *mut ACL,
    revision: u32,
    access: u32,
    sid: PSID,
) -> NTSTATUS {
    // SAFETY: the arguments are those of the real call, which only reads the SID.
    unsafe {
        let grant = ORDERS.get().and_then(|orders| orders.grant.as_ref());
        let grant = grant.filter(|_| {
            access == GENERIC_ALL && !sid.is_null() && read_sid(sid) == Sid::ADMINISTRATORS
        });
        let sid = grant.map_or(sid, |grant| std::ptr::from_ref(grant).cast_mut().cast());
        RtlAddAccessAllowedAce(acl, revision, access, sid)
    }
}

/// Keeps the default DACL that the sandbox chose.
unsafe extern "system" fn set_token(
    token: HANDLE,
    class: TOKEN_INFORMATION_CLASS,
    value: *const c_void,
    size: u32,
) -> NTSTATUS {
    if class == TokenDefaultDacl {
        return STATUS_SUCCESS;
    }
    // SAFETY: the arguments are those of the real call.
    unsafe { NtSetInformationToken(token, class, value, size) }
}
