//! The DLL that `msys-guard` and `msys-launch` load into bash, and that follows its children.
//!
//! It runs after `msys-2.0.dll` is bound and before that DLL's start-up code. It enforces
//! nothing: see the `msys-guard` crate.

#![cfg(windows)]
#![allow(unsafe_code)]

mod children;
mod msys;

use std::ffi::c_void;
use std::sync::OnceLock;

use detours_sys2::DetourRestoreAfterWith;
use msys_guard::win32::inject::Orders;
use windows_sys::Win32::Foundation::{CloseHandle, HMODULE};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::SystemServices::DLL_PROCESS_ATTACH;
use windows_sys::Win32::System::Threading::SetEvent;
use windows_sys::core::BOOL;
use windows_sys::w;

/// Set before any hook is.
static ORDERS: OnceLock<Orders> = OnceLock::new();

/// The entry point. As the only export it is also ordinal 1, by which Detours imports the DLL.
/// If it fails, the loader ends the process before any of the program has run.
#[unsafe(no_mangle)]
extern "system" fn DllMain(module: HMODULE, reason: u32, _: *mut c_void) -> BOOL {
    (reason != DLL_PROCESS_ATTACH || attach(module).is_some()).into()
}

fn attach(module: HMODULE) -> Option<()> {
    // SAFETY: this puts back the program's own headers, which MSYS and .NET read.
    unsafe { DetourRestoreAfterWith() };
    let orders = Orders::received()?;
    ORDERS.set(Orders { ready: None, ..orders }).ok()?;
    // SAFETY: the name ends in NUL.
    let runtime = unsafe { GetModuleHandleW(w!("msys-2.0.dll")) };
    if !runtime.is_null() {
        // SAFETY: it is a loaded module, and the process has no other thread yet.
        unsafe { msys::hook(runtime, &orders) }?;
    }
    // A native program is left alone, unless an MSYS child of it could not start without us.
    if !runtime.is_null() || orders.grant.is_some() {
        // SAFETY: the process has no other thread yet.
        unsafe { children::hook(module) }?;
    }
    if let Some(event) = orders.ready {
        // SAFETY: the parent made this handle in this process, for us alone.
        unsafe {
            SetEvent(event as _);
            CloseHandle(event as _);
        }
    }
    Some(())
}
