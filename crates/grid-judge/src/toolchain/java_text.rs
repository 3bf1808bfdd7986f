//! What the text of a Java program says: its files, their names, and the class to start.

use std::collections::BTreeSet;
use std::iter;

use super::Source;
use crate::syntax::{Code, Kind, Splice, Syntax, apply};

/// The files beside `main` whose classes it uses, directly or not, each with the line that leads
/// there. One with a `main` of its own is the solution of another problem, such as `Queue.java`.
pub(super) fn companions(main: &Source) -> Vec<(usize, Source)> {
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    let mut unread = vec![(None, main.clone())];
    while let Some((line, file)) = unread.pop() {
        let code = file.tokens();
        seen.extend(type_names(&code).map(|at| code.at(at).to_owned()));
        let words = code.tokens.iter().filter(|it| it.kind == Kind::Word);
        for word in words.filter(|it| seen.insert(it.text.to_owned())) {
            let other =
                Source::read_alone(&main.path.with_file_name(format!("{}.java", word.text)));
            let fits = |it: &Code| {
                !it.contains("void main (") && type_names(it).any(|at| it.at(at) == word.text)
            };
            let other = other.ok().filter(|it| fits(&it.tokens()));
            unread.extend(other.map(|it| (line.or(Some(word.line)), it)));
        }
        found.extend(line.map(|line| (line, file)));
    }
    found
}

/// The names and the texts of a program's files, with `text` as the first. A class becomes a file,
/// whose name the JVM may be unable to write in the user's locale, so all get names in ASCII.
pub(super) fn files(source: &Source, text: &str) -> Vec<(String, String)> {
    let others = source.companions.iter().map(|(_, it)| (it.name(), it.text.as_str()));
    let files: Vec<_> = iter::once(("Main.java".to_owned(), text)).chain(others).collect();
    let all: String = files.iter().flat_map(|(_, text)| [text, "\n"]).collect();
    let all = Code::new(&all, Syntax::Java);
    let names: BTreeSet<&str> =
        type_names(&all).chain(package(&all)).map(|at| all.at(at)).collect();

    let spell = |c: char| if c.is_ascii() { c.to_string() } else { format!("u{:X}", u32::from(c)) };
    let in_ascii = |name: &str| name.chars().map(spell).collect::<String>();
    let renamed = |(name, text): (String, &str)| {
        let code = Code::new(text, Syntax::Java);
        let mentions = (0..code.tokens.len()).filter(|&at| names.contains(code.at(at)));
        let renames: Vec<Splice> =
            mentions.map(|at| code.retype(at, in_ascii(code.at(at)))).collect();
        let name = public_class(&code).map_or(name, |class| format!("{class}.java"));
        (in_ascii(&name), apply(text, &renames).unwrap_or_default())
    };
    files.into_iter().map(renamed).collect()
}

/// Of the classes with a `main`: `Main`, as on a judge; else the public one; else the first.
pub(super) fn main_class(text: &str) -> Option<String> {
    let code = Code::new(text, Syntax::Java);
    let class_around = |inside: usize| {
        let open = code.opener(inside)?;
        type_names(&code).take_while(|&name| name < open).last()
    };
    let full_name = |method: usize| {
        let nest = iter::successors(class_around(method), |&class| class_around(class));
        let names =
            nest.map(|at| code.at(at).to_owned()).reduce(|inner, outer| format!("{outer}${inner}"));
        names.unwrap_or_else(|| "Main".to_owned())
    };
    let rank = |&method: &usize| {
        let mut parameters = (method + 3..method + 7).take_while(|&at| code.at(at) != ")");
        let (takes_strings, name) =
            (parameters.any(|at| code.at(at) == "String"), full_name(method));
        (!takes_strings, name != "Main", Some(&*name) != public_class(&code), name.contains('$'))
    };
    let class = full_name(code.find("void main (").min_by_key(rank)?);
    let package: String = package(&code).skip(1).map(|at| code.at(at)).collect();
    Some(package.replace(';', ".") + &class)
}

/// The text of a copy in the package `name`, which neither ends its server nor keeps it busy for ever.
pub(super) fn interruptible(text: &str, name: &str) -> String {
    let code = Code::new(text, Syntax::Java);
    let mut splices = code.in_every_loop("grid_judge.Warm.tick();");
    splices.extend(code.find("System . exit").map(|at| code.retype(at, "grid_judge.Warm")));
    splices.extend(package(&code).map(|at| code.retype(at, "")));
    // Java 25 lets a file go without a class, but not in a package.
    if code.find("void main (").any(|at| code.opener(at).is_none()) {
        let first = code.statements.iter().find(|it| code.keyword(it) != "import");
        let start = code.span(first.map_or(0..0, |it| it.whole())).start;
        let head = "import module java.base; class Main { ".to_owned();
        splices.insert(0, Splice { bytes: start..start, text: head });
        splices.push(code.append(code.tokens.len() - 1, "}"));
    }
    format!("package {name}; {}", apply(text, &splices).unwrap_or_default())
}

/// The tokens that name a class or the like where it is declared.
fn type_names<'a>(code: &'a Code) -> impl Iterator<Item = usize> + 'a {
    const TYPES: [&str; 4] = ["class", "interface", "enum", "record"];
    let declares = |at: usize| TYPES.contains(&code.before(at)) && code.before(at - 1) != ".";
    (1..code.tokens.len()).filter(move |&at| code.is(at, Kind::Word) && declares(at))
}

fn public_class<'a>(code: &Code<'a>) -> Option<&'a str> {
    let is_public = |at| code.statement_at(at).is_some_and(|it| code.mentions(it, "public"));
    type_names(code).find(|&at| code.opener(at).is_none() && is_public(at)).map(|at| code.at(at))
}

/// The tokens of the `package` statement.
fn package<'a>(code: &'a Code) -> impl Iterator<Item = usize> + 'a {
    code.find("package").filter_map(|at| code.statement_at(at)).flat_map(|it| it.tokens.clone())
}
