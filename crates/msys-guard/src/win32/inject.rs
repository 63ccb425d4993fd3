//! Puts the DLL first in a suspended process's imports, so that it runs before MSYS does.

use std::ffi::{CString, OsString, c_char, c_void};
use std::io;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::io::{AsRawHandle, BorrowedHandle};
use std::path::{Path, PathBuf};

use detours_sys2::DetourCopyPayloadToProcess;
use windows_sys::Win32::Foundation::{HANDLE, MAX_PATH};
use windows_sys::core::{BOOL, GUID};

use super::succeeded;
use crate::sid::Sid;

/// Names the folder that the DLL makes MSYS mount as `/tmp`.
pub const TEMP_VARIABLE: &str = "MSYS_HOOK_TMP";
const ORDERS_ID: GUID = GUID::from_u128(0x6f1d_52c3_8a0b_4e7d_9b35_d54a_c07e_21f8);

// In the library that `detours-sys2` builds, but not in its bindings.
unsafe extern "system" {
    fn DetourFindPayloadEx(id: *const GUID, size: *mut u32) -> *mut c_void;
    fn DetourUpdateProcessWithDll(process: HANDLE, dlls: *mut *const c_char, count: u32) -> BOOL;
}

/// What the DLL is to do. It goes from process to process in memory, since MSYS's `exec` drops
/// variables and a command can change them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Orders {
    /// Processes share MSYS's state, and with it `/tmp`, only if they share this.
    pub namespace: u64,
    /// Under a restricted token, the SID that MSYS's objects are granted to.
    pub grant: Option<Sid>,
    /// An event of this process, to set once the hooks are in. Only the first bash has one.
    pub ready: Option<usize>,
}

impl Orders {
    /// The orders that this process was started with.
    pub fn received() -> Option<Self> {
        let mut size = 0;
        // SAFETY: only `Dll::add_to` writes a payload of this id, and it writes an `Orders`.
        unsafe {
            let payload = DetourFindPayloadEx(&ORDERS_ID, &mut size);
            (!payload.is_null() && size as usize == size_of::<Self>())
                .then(|| payload.cast::<Self>().read_unaligned())
        }
    }
}

/// The DLL, as an import table can name it. Each program reads that name in its own code page, so
/// it has to be ASCII.
pub struct Dll(CString);

impl Dll {
    /// None if the path is too long or not ASCII.
    pub fn at(path: &Path) -> Option<Self> {
        let text =
            path.to_str().filter(|text| text.is_ascii() && text.len() < MAX_PATH as usize)?;
        CString::new(text).ok().map(Self)
    }

    /// Fails, and leaves the process able to run, if it is not 64-bit.
    pub fn add_to(&self, suspended: BorrowedHandle<'_>, orders: Orders) -> io::Result<()> {
        let process = suspended.as_raw_handle();
        // SAFETY: the handle is open, the payload's pointer and size agree, and the list holds one
        // string that ends in NUL. Detours writes only to the other process.
        unsafe {
            let id = std::ptr::from_ref(&ORDERS_ID).cast();
            succeeded(DetourCopyPayloadToProcess(
                process,
                id,
                (&raw const orders).cast(),
                size_of::<Orders>() as u32,
            ))?;
            succeeded(DetourUpdateProcessWithDll(process, &mut self.0.as_ptr(), 1))
        }
    }
}

/// The path that a Win32 call writes to a buffer, given the buffer and its length.
pub fn path_from_buffer(fill: impl FnOnce(*mut u16, u32) -> u32) -> Option<PathBuf> {
    let mut buffer = vec![0; 1 << 15];
    let length = fill(buffer.as_mut_ptr(), buffer.len() as u32) as usize;
    (1..buffer.len()).contains(&length).then(|| OsString::from_wide(&buffer[..length]).into())
}
