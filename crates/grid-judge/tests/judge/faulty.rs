//! The Rust programs in `programs/`, which have the faults that they are asked for. They share no
//! code with the judge.

#[path = "../programs/boss.rs"]
#[rustfmt::skip]
mod boss;
#[path = "../programs/dam.rs"]
#[rustfmt::skip]
mod dam;
#[path = "../programs/simba.rs"]
#[rustfmt::skip]
mod simba;

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use crate::run;

/// What the program for this problem prints. It needs no process.
pub(crate) fn answer(problem: &str, input: &str, faults: &str) -> String {
    match problem {
        "boss-loot" => boss::answer(input, faults),
        "dam-flood" => dam::answer(input, faults),
        _ => simba::answer(input, faults),
    }
}

/// The binary of the program for this problem.
pub(crate) fn learner(problem: &str) -> &'static str {
    static BINARIES: [OnceLock<String>; 3] = [const { OnceLock::new() }; 3];
    let (binary, name) = match problem {
        "boss-loot" => (&BINARIES[0], "boss"),
        "dam-flood" => (&BINARIES[1], "dam"),
        _ => (&BINARIES[2], "simba"),
    };
    binary.get_or_init(|| {
        let source = format!("{}/tests/programs/{name}.rs", env!("CARGO_MANIFEST_DIR"));
        let binary =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension(EXE_EXTENSION);
        // Built aside and then moved, in case another test process is running the old one.
        let aside = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let built = aside.path().join(binary.file_name().unwrap());
        let ran = run(Command::new("rustc")
            .args(["-Copt-level=1", "--edition=2024", &source, "-o"])
            .arg(&built));
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
        fs::rename(built, &binary).unwrap();
        binary.to_str().unwrap().to_owned()
    })
}
