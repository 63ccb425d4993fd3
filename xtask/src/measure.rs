//! The cost of one run of a command. Node cannot read a child's CPU time or peak memory.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::Result;
use wait4::Wait4;

pub fn run(stdin: Option<&Path>, command: &[OsString]) -> Result<()> {
    let stdin = stdin.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
    let started = Instant::now();
    // A pipe, because some programs skip their work when they write to the null device.
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .stdin(stdin)
        .stdout(Stdio::piped())
        .spawn()?;
    let mut stdout = child.stdout.take().expect("stdout is piped");
    let output_bytes = io::copy(&mut stdout, &mut io::sink())?;
    let used = child.wait4()?;
    let cost = serde_json::json!({
        "wallMs": started.elapsed().as_secs_f64() * 1000.0,
        "cpuMs": (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1000.0,
        "peakBytes": used.rusage.maxrss,
        "outputBytes": output_bytes,
        "exitCode": used.status.code(),
    });
    println!("{cost}");
    Ok(())
}
