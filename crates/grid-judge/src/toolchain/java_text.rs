//! What the text of a Java program says: its files, their names, and the class to start.

use std::collections::BTreeSet;

use super::Source;
use crate::source::{Code, Function, Node, Splice, Syntax, apply};

/// The files beside `main` whose classes it uses, directly or not, each with the line that leads
/// there. One with a `main` of its own is the solution of another problem, such as `Queue.java`.
pub(super) fn companions(main: &Source) -> Vec<(usize, Source)> {
    let mut found = Vec::new();
    let mut seen = BTreeSet::new();
    let mut unread = vec![(None, main.clone())];
    while let Some((line, file)) = unread.pop() {
        let code = file.code();
        seen.extend(type_names(&code).iter().map(|name| name.text().to_owned()));
        for word in code.nodes().filter(is_a_word) {
            let is_new = seen.insert(word.text().to_owned());
            if is_new && let Some(other) = file_of_class(word.text(), main) {
                unread.push((line.or(Some(word.line())), other));
            }
        }
        if let Some(line) = line {
            found.push((line, file));
        }
    }
    found
}

fn file_of_class(class: &str, main: &Source) -> Option<Source> {
    let file = Source::read_alone(&main.path.with_file_name(format!("{class}.java"))).ok()?;
    let code = file.code();
    let declares_it = type_names(&code).iter().any(|name| name.text() == class);
    let has_a_main = mains(&code).next().is_some();
    (declares_it && !has_a_main).then_some(file)
}

/// The names and the texts of a program's files, with `text` as the first. A class becomes a file,
/// whose name the JVM may be unable to write in the user's locale, so all get names in ASCII.
pub(super) fn files(source: &Source, text: &str) -> Vec<(String, String)> {
    let mut files = vec![("Main.java".to_owned(), Code::new(text, Syntax::Java))];
    files.extend(source.companions.iter().map(|(_, file)| (file.name(), file.code())));

    let mut names = BTreeSet::new();
    for (_, code) in &files {
        let packages = package(code).into_iter().flat_map(Node::descendants).filter(is_a_word);
        names.extend(type_names(code).into_iter().chain(packages).map(Node::text));
    }
    let renamed = |(name, code): &(String, Code)| {
        let mentions = code.nodes().filter(|node| is_a_word(node) && names.contains(node.text()));
        let renames: Vec<Splice> = mentions.map(|it| it.replace(in_ascii(it.text()))).collect();
        let name = public_class(code).map_or(name.clone(), |class| format!("{class}.java"));
        (in_ascii(&name), apply(code.text, &renames).unwrap_or_default())
    };
    files.iter().map(renamed).collect()
}

fn in_ascii(name: &str) -> String {
    let spell = |c: char| if c.is_ascii() { c.to_string() } else { format!("u{:X}", u32::from(c)) };
    name.chars().map(spell).collect()
}

/// Of the classes with a `main`: `Main`, as on a judge; else the public one; else the first.
pub(super) fn main_class(text: &str) -> Option<String> {
    let code = Code::new(text, Syntax::Java);
    let drawbacks = |main: &Function| {
        let class = class_of(main);
        let parameters = main.node.field("parameters").map_or("", Node::text);
        let is_public = public_class(&code) == Some(&class);
        [!parameters.contains("String"), class != "Main", !is_public, class.contains('$')]
    };
    let class = class_of(&mains(&code).min_by_key(drawbacks)?);
    let Some(package) = package(&code) else { return Some(class) };
    let parts: Vec<&str> = package.descendants().filter(is_a_word).map(Node::text).collect();
    Some(format!("{}.{class}", parts.join(".")))
}

/// As the JVM knows it: `Outer$Inner`. A file without a class is `Main`.
fn class_of(method: &Function) -> String {
    let classes = method.node.ancestors().filter_map(|outer| outer.field("name"));
    let mut names: Vec<&str> = classes.map(Node::text).collect();
    names.reverse();
    if names.is_empty() { "Main".to_owned() } else { names.join("$") }
}

/// The text of a copy in the package `name`, which neither ends its server nor keeps it busy for ever.
pub(super) fn interruptible(text: &str, name: &str) -> String {
    let code = Code::new(text, Syntax::Java);
    let mut splices = Vec::from_iter(package(&code).map(|old| old.replace("")));
    for body in code.nodes().filter_map(Node::loop_body) {
        splices.push(Splice::insert(body.bytes().start, "{ grid_judge.Warm.tick(); "));
        splices.push(body.append(" }"));
    }
    // In a bundle, one copy that lacks its `return` would be blamed on them all.
    for method in code.functions().filter(returns_a_value) {
        let body = method.body.bytes();
        splices.push(Splice::insert(body.start, "{ if (true) "));
        splices.push(Splice::insert(body.end, " throw new Error(); }"));
    }
    for call in code.calls().filter(|call| call.name == "exit") {
        let system = call.receiver.filter(|receiver| receiver.text().ends_with("System"));
        splices.extend(system.map(|system| system.replace("grid_judge.Warm")));
    }
    // Java 25 lets a file go without a class, but not in a package.
    let outermost = code.root().map(Node::children).unwrap_or_default();
    if mains(&code).any(|main| outermost.contains(&main.node))
        && let Some(first) = outermost.iter().find(|node| !node.text().starts_with("import"))
    {
        splices.push(Splice::insert(first.bytes().start, "import module java.base; class Main { "));
        splices.push(Splice::insert(text.len(), "\n}"));
    }
    format!("package {name}; {}", apply(text, &splices).unwrap_or_default())
}

fn returns_a_value(method: &Function) -> bool {
    method.node.field("type").is_some_and(|returned| returned.text() != "void")
}

fn mains<'a>(code: &'a Code) -> impl Iterator<Item = Function<'a>> {
    let is_void =
        |method: &Function| method.node.field("type").is_some_and(|it| it.text() == "void");
    code.functions().filter(move |method| method.name == Some("main") && is_void(method))
}

fn is_a_word(node: &Node) -> bool {
    matches!(node.kind(), "identifier" | "type_identifier")
}

/// The name of each class or the like, where it is declared.
fn type_names<'a>(code: &'a Code) -> Vec<Node<'a>> {
    code.nodes().filter_map(type_declared_by).collect()
}

/// It goes by the keyword, as a class with a syntax error in it has no node of its own.
fn type_declared_by(node: Node) -> Option<Node> {
    let is_a_keyword = |word: Node| ["class", "interface", "enum", "record"].contains(&word.kind());
    let pieces = node.pieces();
    let declares = |pair: &&[Node]| is_a_keyword(pair[0]) && is_a_word(&pair[1]);
    pieces.windows(2).find(declares).map(|pair| pair[1])
}

fn public_class<'a>(code: &'a Code) -> Option<&'a str> {
    let is_public = |class: &Node| {
        let modifiers = class.children().into_iter().find(|part| part.kind() == "modifiers");
        modifiers.is_some_and(|list| list.pieces().iter().any(|word| word.kind() == "public"))
    };
    let outermost = code.root()?.children().into_iter();
    outermost.filter(is_public).find_map(type_declared_by).map(Node::text)
}

fn package<'a>(code: &'a Code) -> Option<Node<'a>> {
    code.root()?.children().into_iter().find(|node| node.kind() == "package_declaration")
}
