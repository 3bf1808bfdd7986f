//! Quick builds of the copies of a C or C++ program.

use std::sync::Arc;

use anyhow::Result;

use super::bundle::{Blame, Bundler};
use super::native::Compiler;
use super::slots::Slots;
use super::{Pool, Program};
use crate::source::Syntax;

/// A build, and the servers that its copies share.
pub(super) struct Binary {
    program: Program,
    pool: Arc<Pool>,
}

impl Bundler for Compiler {
    type Binary = Binary;

    const SELECTOR: &str = "judge_copy";
    const PRELUDE: &str = "extern int judge_copy;\n";
    const MOST_COSTLY: usize = 4;

    fn slots<'a>(&self, base: &'a str) -> Slots<'a> {
        Slots::new(base, Syntax::C, self.is_for_cpp())
    }

    fn compile_each(&self, texts: &[String]) -> Result<Vec<Result<Binary, Blame>>> {
        texts.iter().map(|text| self.compile_quickly(text)).collect()
    }

    fn copy_in(&self, Binary { program, pool }: &Binary, number: usize) -> Program {
        let copy = program.clone().with_env("JUDGE_COPY", &number.to_string());
        copy.warm_in(Some(pool), number.to_string())
    }
}

impl Compiler {
    fn compile_quickly(&self, text: &str) -> Result<Result<Binary, Blame>> {
        let name = self.job.fresh_name();
        let file = format!("{name}.source");
        self.job.write(&file, text)?;
        Ok(match self.compile(self.quick_options(), &file, &name)? {
            Ok(program) => {
                Ok(Binary { pool: Pool::new(&self.job.folder, program.words.clone()), program })
            }
            Err(complaint) => Err(blame(&complaint.en, &file)),
        })
    }
}

/// A note may point at what another copy has right, unless it tells where a macro was used.
fn blame(complaint: &str, file: &str) -> Blame {
    let blames = |message: &&str| !message.contains("note:") || message.contains("in expansion of");
    let messages = complaint.lines().filter(blames);
    let lines = messages.filter_map(|message| message.strip_prefix(file)?.split(':').nth(1));
    Blame(lines.flat_map(str::parse).collect())
}

#[test]
fn an_error_in_a_macro_is_blamed_on_its_use_too() {
    let complaint = "a:5:11: error: no member\n\
                     a:38:27: note: in expansion of macro 'Y'\n\
                     a:20:1: note: candidate: 'int f()'\n";
    assert_eq!(blame(complaint, "a").0, [5, 38]);
}
