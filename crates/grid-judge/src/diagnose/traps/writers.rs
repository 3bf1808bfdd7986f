//! Traps in Java's buffered output.

use grid_io::Text;

use super::{Fix, Trap, method_call};
use crate::problems::Mistake;
use crate::source::Syntax::Java;
use crate::source::{Node, Variables};

const WRITES: [&str; 6] = ["append", "newLine", "print", "printf", "println", "write"];

pub(super) const TRAPS: &[Trap] = &[
    Trap {
        mistake: &Mistake::general(
            "output-not-flushed",
            Text::new("The output is never flushed", "출력 버퍼를 비우지 않음"),
            "What is written here stays in a buffer, and is lost when the program ends. Call flush() or \
             close() on every way out.",
            "여기서 쓴 내용이 버퍼에만 남아 있다가 프로그램이 끝날 때 사라집니다. 어느 경로로 끝나든 \
             flush()나 close()를 호출하세요.",
        ),
        languages: &[Java],
        example: ["{ PrintWriter w; w.print(1); }", "{ PrintWriter w; w.print(1); w.flush(); }"],
        find: unflushed,
    },
    Trap {
        mistake: &Mistake::general(
            "number-written-as-character",
            Text::new("A number is written as a character", "수를 문자 코드로 출력함"),
            "write() takes an int for the code of one character. Give it String.valueOf() of the number.",
            "write()에 int를 넘기면 그 수가 아니라 문자 코드가 그 수인 글자 하나가 출력됩니다. String.valueOf()로 \
             바꿔서 넘기세요.",
        ),
        languages: &[Java],
        example: [
            "{ PrintWriter w; w.write(n); w.close(); }",
            "{ PrintWriter w; w.write(String.valueOf(n)); w.close(); }",
        ],
        find: number_as_character,
    },
];

/// The flush goes after the last of the writer's statements in a row.
fn unflushed<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let (writer, _) = method_call(node, &WRITES)?;
    if !is_a_writer(writer, variables) {
        return None;
    }
    let statement = node.statement();
    let goes_on = |next: Node| next.text().starts_with(&format!("{}.", writer.text()));
    if statement.next_statement().is_some_and(goes_on) {
        return None;
    }
    Some(vec![statement.put_after(&format!("{}.flush();", writer.text()))])
}

fn number_as_character<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let (writer, write) = method_call(node, &["write"])?;
    let [value] = write.arguments[..] else { return None };
    let is_text = value.text().contains(['"', '\'']) || value.text().contains("String");
    let as_text = format!("String.valueOf({})", value.text());
    (is_a_writer(writer, variables) && !is_text).then(|| vec![value.replace(as_text)])
}

fn is_a_writer<'a>(name: Node<'a>, variables: &Variables<'a>) -> bool {
    let declared = variables.of(name).and_then(|variable| variable.declared_type());
    declared.is_some_and(|class| class.text().ends_with("Writer"))
}
