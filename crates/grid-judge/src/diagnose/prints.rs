//! The ways to make a source print less: a print deleted, or all of it but its last value.

use crate::problems::NO_DAMS;
use crate::source::{Code, Form, Node, Splice};

/// Changes that could each take something out of `output`.
pub(super) fn removals(code: &Code, output: &str) -> Vec<Vec<Splice>> {
    if code.is_too_long() {
        return Vec::new();
    }
    let mut deletions = Vec::new();
    let mut trimmings = Vec::new();
    for node in code.nodes() {
        let is_a_statement = node.statement().expression() == node;
        if is_a_statement && (node.printed().is_some() || !appended_by(node).is_empty()) {
            deletions.push(vec![node.statement().delete()]);
        }
        if let Some(pieces) = pieces_of(node)
            && pieces.iter().any(|&piece| shows_in(piece, output))
        {
            trimmings.extend(only_the_last_value(node, &pieces));
        }
    }
    [deletions, trimmings].concat()
}

/// The things that this node prints or joins in a row, or fills into the first of them.
fn pieces_of(node: Node<'_>) -> Option<Vec<Node<'_>>> {
    let is_formatted = |format: &Node| matches!(format.form(), Form::Quoted);
    match node.form() {
        Form::Quoted => Some(vec![node]),
        Form::Call(call) if call.name == "format" => {
            Some(call.receiver.filter(is_formatted).into_iter().chain(call.arguments).collect())
        }
        Form::Call(call) if call.name == "append" => Some(appended_by(node)),
        Form::Binary { left, operator, right } if operator.text() == "%" => {
            let values = if let Form::Group(values) = right.form() { values } else { vec![right] };
            is_formatted(&left).then(|| [vec![left], values].concat())
        }
        Form::Binary { operator, .. } if operator.text() == "+" => Some(summands(node)),
        _ => {
            let values = node.printed()?.into_iter();
            Some(values.filter(|value| value.kind() != "keyword_argument").collect())
        }
    }
}

/// The arguments of a Java chain such as `text.append(a).append(b)`.
fn appended_by(node: Node<'_>) -> Vec<Node<'_>> {
    let mut values = Vec::new();
    let mut link = Some(node).filter(|node| node.kind() == "method_invocation");
    while let Some(call) = link.and_then(Node::as_call).filter(|call| call.name == "append") {
        values.splice(..0, call.arguments);
        link = call.receiver;
    }
    values
}

fn summands(sum: Node<'_>) -> Vec<Node<'_>> {
    let mut summands = Vec::new();
    let mut rest = sum;
    while let Some([left, right]) = rest.operands_of(&["+"]) {
        summands.insert(0, right);
        rest = left;
    }
    summands.insert(0, rest);
    summands
}

/// Whether it has a string whose first words are in the output.
fn shows_in(piece: Node, output: &str) -> bool {
    let Some(text) = piece.descendants().find_map(Literal::of) else { return false };
    let words = text.inside.split(['%', '{', '$', '\\']).next().unwrap_or_default().trim();
    let begins_with_a_value = text.inside.starts_with(['%', '{', '$']);
    begins_with_a_value || !words.is_empty() && words != NO_DAMS && output.contains(words)
}

fn only_the_last_value(whole: Node, pieces: &[Node]) -> Option<Vec<Splice>> {
    let (&first, values) = pieces.split_first()?;
    let text = Literal::of(first);
    if let Some(text) = &text
        && let Some(last) = text.start_of_last_value()
    {
        let mut splices = vec![text.cut_before(last)];
        if let [second, .., last] = values {
            splices.push(cut(*second, *last));
        }
        return (last > 0).then_some(splices);
    }
    let is_a_value = |piece: &&Node| {
        let is_a_label = Literal::of(**piece).is_some_and(|it| it.start_of_last_value().is_none());
        !is_a_label && !piece.text().ends_with("endl")
    };
    match values.iter().rfind(is_a_value) {
        Some(&last) => {
            let in_the_last =
                Literal::of(last).and_then(|it| Some(it.cut_before(it.start_of_last_value()?)));
            Some([cut(first, last)].into_iter().chain(in_the_last).collect())
        }
        // A prompt, as in `input("N? ")`.
        None if whole == first && whole.parent()?.children().len() == 1 => {
            Some(vec![first.replace("")])
        }
        None => None,
    }
}

/// Takes out `first` and all that lies between it and `last`.
fn cut(first: Node, last: Node) -> Splice {
    Splice { bytes: first.bytes().start..last.bytes().start, text: String::new() }
}

/// What is between the quotes of a string.
struct Literal<'a> {
    inside: &'a str,
    /// The byte of the source at which that begins.
    start: usize,
}

impl<'a> Literal<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let Form::Quoted = node.form() else { return None };
        let opening = node.text().find(['"', '\'', '`'])? + 1;
        let inside = node.text().get(opening..node.text().len() - 1)?;
        Some(Self { inside, start: node.bytes().start + opening })
    }

    /// Where its last `%d`, `{}` or `${…}` begins, or the words that are an answer.
    fn start_of_last_value(&self) -> Option<usize> {
        let inside = self.inside.trim_end_matches("%n");
        let hole = || inside.rfind("${").or(inside.rfind(['{', '%']));
        inside.find(NO_DAMS).or_else(hole)
    }

    fn cut_before(&self, offset: usize) -> Splice {
        Splice { bytes: self.start..self.start + offset, text: String::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Syntax, apply};

    #[test]
    fn a_numbered_answer_can_lose_its_number_however_it_is_printed() {
        for (syntax, numbered, bare) in [
            (Syntax::Python, r##"print(f"#{t} {a}")"##, r#"print(f"{a}")"#),
            (Syntax::Python, "print('#{} {}'.format(t, a))", "print('{}'.format(a))"),
            (Syntax::Python, "print('#%d %d' % (t, a))", "print('%d' % (a))"),
            (Syntax::Python, "print('#' + str(t), a, end='')", "print(a, end='')"),
            (Syntax::Python, "print(f'#{t} OH, MY GOD')", "print(f'OH, MY GOD')"),
            (Syntax::Python, "n = input('#')", "n = input()"),
            (Syntax::C, r##"{ printf("#%d %d\n", t, a); }"##, r#"{ printf("%d\n", a); }"#),
            (Syntax::C, "{ cout << '#' << t << ' ' << a << endl; }", "{ cout << a << endl; }"),
            (Syntax::Java, r##"o.println("#" + t + " " + a);"##, "o.println(a);"),
            (Syntax::Java, "s.append('#').append(t).append(' ').append(a);", "s.append(a);"),
            (Syntax::JavaScript, "console.log(`#${t} ${a}`)", "console.log(`${a}`)"),
        ] {
            let removals = removals(&Code::new(numbered, syntax), "#1 5");
            let texts = Vec::from_iter(removals.iter().filter_map(|edit| apply(numbered, edit)));
            assert!(texts.iter().any(|text| text == bare), "{numbered} gives {texts:#?}");
        }
    }
}
