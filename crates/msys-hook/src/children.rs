//! Carries the DLL into each process that this one starts. MSYS's `fork` and `exec` both start one.

use std::ffi::c_void;
use std::mem;
use std::os::windows::io::BorrowedHandle;
use std::ptr::null_mut;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicPtr, Ordering};

use detours_sys2::{DetourAttach, DetourTransactionBegin, DetourTransactionCommit};
use msys_guard::win32::inject::{Dll, path_from_buffer};
use windows_sys::Win32::Foundation::{GetLastError, HMODULE, SetLastError};
use windows_sys::Win32::System::LibraryLoader::{
    GetModuleFileNameW, GetModuleHandleW, GetProcAddress,
};
use windows_sys::Win32::System::Threading::{CREATE_SUSPENDED, PROCESS_INFORMATION, ResumeThread};
use windows_sys::core::{BOOL, PCSTR};
use windows_sys::{s, w};

use crate::ORDERS;

type Opaque = *mut c_void;
/// The two forms differ only in what their pointers point to.
type CreateProcess = unsafe extern "system" fn(
    Opaque,
    Opaque,
    Opaque,
    Opaque,
    BOOL,
    u32,
    Opaque,
    Opaque,
    Opaque,
    *mut PROCESS_INFORMATION,
) -> BOOL;

const HOOKS: [(PCSTR, CreateProcess); 2] =
    [(s!("CreateProcessW"), create::<0>), (s!("CreateProcessA"), create::<1>)];
/// The real function behind each of `HOOKS`.
static REAL: [AtomicPtr<c_void>; 2] = [const { AtomicPtr::new(null_mut()) }; 2];

static MODULE: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
static DLL: LazyLock<Option<Dll>> = LazyLock::new(|| {
    let module = MODULE.load(Ordering::Relaxed);
    // SAFETY: the module is this DLL, and the buffer has the length that is passed.
    path_from_buffer(|buffer, length| unsafe { GetModuleFileNameW(module, buffer, length) })
        .and_then(|path| Dll::at(&path))
});

/// Hooks the functions themselves, since a native program may call them from any of its modules.
///
/// # Safety
/// No other thread is running.
pub unsafe fn hook(own: HMODULE) -> Option<()> {
    MODULE.store(own, Ordering::Relaxed);
    // SAFETY: the names end in NUL, and each stand-in has the signature of its function. The
    // commit fails if any step before it did.
    unsafe {
        let kernelbase = GetModuleHandleW(w!("kernelbase.dll"));
        DetourTransactionBegin();
        for ((name, stand_in), real) in HOOKS.into_iter().zip(&REAL) {
            real.store(GetProcAddress(kernelbase, name)? as Opaque, Ordering::Relaxed);
            DetourAttach(real.as_ptr(), stand_in as Opaque);
        }
        (DetourTransactionCommit() == 0).then_some(())
    }
}

unsafe extern "system" fn create<const HOOK: usize>(
    program: Opaque,
    command_line: Opaque,
    process_security: Opaque,
    thread_security: Opaque,
    inherit: BOOL,
    flags: u32,
    environment: Opaque,
    directory: Opaque,
    startup: Opaque,
    created: *mut PROCESS_INFORMATION,
) -> BOOL {
    // SAFETY: `hook` stored the real function, and the arguments are its caller's. When it
    // succeeds, `created` holds two open handles.
    unsafe {
        let real = mem::transmute::<Opaque, CreateProcess>(REAL[HOOK].load(Ordering::Relaxed));
        let call = |flags| {
            real(
                program,
                command_line,
                process_security,
                thread_security,
                inherit,
                flags,
                environment,
                directory,
                startup,
                created,
            )
        };
        let (Some(dll), Some(&orders)) = (&*DLL, ORDERS.get()) else { return call(flags) };
        let result = call(flags | CREATE_SUSPENDED);
        let error = GetLastError();
        if result != 0 {
            // A 32-bit child cannot take the DLL. It runs without, as confined as any other.
            let _ = dll.add_to(BorrowedHandle::borrow_raw((*created).hProcess), orders);
            if flags & CREATE_SUSPENDED == 0 {
                ResumeThread((*created).hThread);
            }
        }
        SetLastError(error);
        result
    }
}
