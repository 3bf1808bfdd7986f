//! The right programs. Each file is a twin: the program, and lines that log what it does.

use std::fs;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

/// Which bases to use. The kept ones are for measuring, and never for tuning.
#[derive(Clone, Copy)]
pub(super) enum Set {
    Open,
    Kept,
    All,
}

impl Set {
    fn folders(self) -> &'static [&'static str] {
        match self {
            Self::Open => &["open"],
            Self::Kept => &["kept"],
            Self::All => &["open", "kept"],
        }
    }
}

impl FromStr for Set {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "open" => Ok(Self::Open),
            "kept" => Ok(Self::Kept),
            "all" => Ok(Self::All),
            _ => Err("expected open, kept or all"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Problem {
    Shark,
    Boss,
    Dam,
}

impl Problem {
    const ALL: [Self; 3] = [Self::Shark, Self::Boss, Self::Dam];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Shark => "baby-shark",
            Self::Boss => "boss-loot",
            Self::Dam => "dam-flood",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    fn of(path: &Path) -> Result<Self> {
        Ok(match path.extension().and_then(|extension| extension.to_str()) {
            Some("py") => Self::Python,
            Some("c") => Self::C,
            Some("cpp") => Self::Cpp,
            Some("java") => Self::Java,
            Some("js") => Self::JavaScript,
            _ => bail!("{} is in no known language", path.display()),
        })
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C | Self::Cpp => "C and C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
        }
    }

    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Python => "main.py",
            Self::C => "main.c",
            Self::Cpp => "main.cpp",
            Self::Java => "Main.java",
            Self::JavaScript => "main.js",
        }
    }
}

pub(super) struct Base {
    /// Its path under `bases/`.
    pub(super) name: String,
    pub(super) problem: Problem,
    pub(super) language: Language,
    /// The source with its log lines.
    pub(super) twin: String,
}

impl Base {
    pub(super) fn load(set: Set) -> Result<Vec<Self>> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("sweep/bases");
        let mut bases = Vec::new();
        for set in set.folders() {
            for problem in Problem::ALL {
                let folder = format!("{set}/{}", problem.name());
                let entries = fs::read_dir(root.join(&folder));
                for entry in entries.with_context(|| format!("cannot read bases/{folder}"))? {
                    let entry = entry?;
                    bases.push(Self {
                        name: format!("{folder}/{}", entry.file_name().display()),
                        problem,
                        language: Language::of(&entry.path())?,
                        twin: fs::read_to_string(entry.path())?,
                    });
                }
            }
        }
        bases.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(bases)
    }

    /// The lines that the judge gets.
    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        self.twin.lines().filter(|line| !is_log(line))
    }
}

pub(super) fn is_log(line: &str) -> bool {
    line.ends_with("# log") || line.ends_with("// log")
}
