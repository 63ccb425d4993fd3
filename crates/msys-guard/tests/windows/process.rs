//! Looks at another process.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::ptr::null_mut;

use msys_guard::sid::Sid;
use msys_guard::win32::inject::path_from_buffer;
use msys_guard::win32::token::{Token, granted};
use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetKernelObjectSecurity, GetSecurityDescriptorDacl, TOKEN_QUERY,
};
use windows_sys::Win32::System::ProcessStatus::{EnumProcessModules, GetModuleBaseNameW};
use windows_sys::Win32::System::Threading::{
    OpenProcess, OpenProcessToken, PROCESS_ALL_ACCESS, TerminateProcess, WaitForSingleObject,
};

/// MSYS lets them query the processes that it starts, but not the first bash.
const AUTHENTICATED_USERS: Sid = Sid::new(5, &[11]);

pub struct Process(OwnedHandle);

impl Process {
    pub fn open(id: &str) -> Self {
        // SAFETY: the handle is checked, and is ours.
        unsafe {
            let handle = OpenProcess(PROCESS_ALL_ACCESS, 0, id.parse().expect(id));
            assert!(!handle.is_null(), "there is no process {id}");
            Self(OwnedHandle::from_raw_handle(handle))
        }
    }

    pub fn has_loaded(&self, name: &str) -> bool {
        let (process, mut modules, mut size) = (self.0.as_raw_handle(), [null_mut(); 256], 0);
        // SAFETY: each buffer has the size that is passed.
        unsafe {
            assert_ne!(
                EnumProcessModules(
                    process,
                    modules.as_mut_ptr(),
                    size_of_val(&modules) as u32,
                    &mut size
                ),
                0
            );
            let loaded = modules.into_iter().take_while(|module| !module.is_null());
            loaded
                .filter_map(|module| {
                    path_from_buffer(|buffer, length| {
                        GetModuleBaseNameW(process, module, buffer, length)
                    })
                })
                .any(|loaded| loaded.as_os_str().eq_ignore_ascii_case(name))
        }
    }

    /// Whom the process's own DACL names. MSYS builds it as it does those of its pipes and events.
    pub fn granted(&self) -> Vec<Sid> {
        let (mut buffer, mut size) = ([0u64; 512], 0);
        let (mut present, mut acl, mut defaulted) = (0, null_mut(), 0);
        let (process, descriptor) = (self.0.as_raw_handle(), buffer.as_mut_ptr().cast());
        // SAFETY: the buffer has the size that is passed, and the ACL lies in it.
        unsafe {
            assert_ne!(
                GetKernelObjectSecurity(
                    process,
                    DACL_SECURITY_INFORMATION,
                    descriptor,
                    4096,
                    &mut size
                ),
                0
            );
            assert_ne!(
                GetSecurityDescriptorDacl(descriptor, &mut present, &mut acl, &mut defaulted),
                0
            );
            granted(acl).into_iter().filter(|&sid| sid != AUTHENTICATED_USERS).collect()
        }
    }

    pub fn token(&self) -> Token {
        let mut token = null_mut();
        // SAFETY: the handle is checked, and is ours.
        unsafe {
            assert_ne!(OpenProcessToken(self.0.as_raw_handle(), TOKEN_QUERY, &mut token), 0);
            Token(OwnedHandle::from_raw_handle(token))
        }
    }

    /// As `taskkill /F` does.
    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateProcess(self.0.as_raw_handle(), 1) };
    }

    pub fn ends_within(&self, milliseconds: u32) -> bool {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.0.as_raw_handle(), milliseconds) == WAIT_OBJECT_0 }
    }
}
