//! Traps in single expressions and statements.

use grid_io::Text;

use super::{Fix, Trap};
use crate::problems::{Evidence, Mistake};
use crate::source::Syntax::{C, Java, JavaScript, Python, Rust};
use crate::source::{Form, Node, Splice, Variables};

pub(super) const TRAPS: &[Trap] = &[
    Trap {
        mistake: &Mistake::general(
            "compared-by-identity",
            Text::new("Objects are compared, not their values", "값이 아니라 객체를 비교함"),
            "This asks whether both sides are the same object, not whether they are equal. In Java, use \
             equals() for a String or an Integer above 127. In Python, use == in the place of is.",
            "값이 같은지가 아니라 같은 객체인지를 비교하고 있습니다. Java의 String이나 127보다 큰 Integer에는 \
             equals()를, Python에서는 is 대신 ==를 쓰세요.",
        ),
        languages: &[Java, Python],
        example: ["Integer k; f(k != a[i]);", "Integer k; f(!k.equals(a[i]));"],
        find: identity,
    },
    Trap {
        mistake: &Mistake::general(
            "chained-comparison",
            Text::new("Comparisons are chained", "비교를 이어서 씀"),
            "In this language, a < b < c compares the outcome of a < b, which is 0 or 1, with c. Write \
             a < b && b < c.",
            "이 언어에서 a < b < c는 a < b의 결과(0 또는 1)를 c와 비교합니다. a < b && b < c로 쓰세요.",
        ),
        languages: &[C, JavaScript],
        example: ["f(0 <= r < n);", "f(0 <= r && r < n);"],
        find: chain,
    },
    Trap {
        mistake: &Mistake::general(
            "stray-semicolon",
            Text::new("A stray semicolon", "잘못 들어간 세미콜론"),
            "The semicolon after the bracket ends the statement, so what follows always runs, once. \
             Take it out.",
            "괄호 뒤의 세미콜론에서 문장이 끝나 버려서, 그 뒤의 코드가 조건과 상관없이 한 번 실행됩니다. \
             세미콜론을 지우세요.",
        ),
        languages: &[C, Java, JavaScript],
        example: ["if (a); { b++; }", "if (a) { b++; }"],
        find: stray_semicolon,
    },
    Trap {
        mistake: &Mistake::general(
            "macro-without-brackets",
            Text::new("A macro lacks its brackets", "매크로에 괄호가 없음"),
            "A macro is pasted in as text, so the operators around its use take a part of it for \
             themselves. Put all of it in brackets.",
            "매크로는 글자 그대로 붙여 넣어지므로, 쓰이는 곳의 연산자가 그 일부와 먼저 묶입니다. 전체를 \
             괄호로 감싸세요.",
        ),
        languages: &[C],
        example: ["#define FIRST(a) a.y < y || a.x < x\n", "#define FIRST(a) (a.y < y || a.x < x)\n"],
        find: bare_macro,
    },
    Trap {
        mistake: &Mistake::general(
            "case-falls-through",
            Text::new("A case runs on into the next", "case가 다음 case로 이어짐"),
            "This case has no break, so the statements of the next one run too. End it with a break.",
            "이 case에는 break가 없어서 다음 case의 문장까지 실행됩니다. 끝에 break를 넣으세요.",
        )
        .with(Evidence::Improvement),
        languages: &[Java, C, JavaScript],
        example: [
            "switch (a) { case 1: b = 1; case 2: b = 2; }",
            "switch (a) { case 1: b = 1; break; case 2: b = 2; }",
        ],
        find: missing_break,
    },
    Trap {
        mistake: &Mistake::general(
            "statement-without-effect",
            Text::new("A statement does nothing", "아무 효과가 없는 문장"),
            "This statement changes nothing. Look for == in the place of =, a method without its (), or a \
             result that is not kept.",
            "이 문장은 아무것도 바꾸지 않습니다. = 대신 ==를 썼는지, 메서드 뒤의 ()를 빠뜨렸는지, 결과를 \
             변수에 저장하는 것을 잊었는지 확인하세요.",
        ),
        languages: &[Python, C, JavaScript],
        example: ["a[i] == 0", "a[i] = 0"],
        find: no_effect,
    },
    Trap {
        mistake: &Mistake::general(
            "variable-shadowed",
            Text::new("A new variable hides the outer one", "새 변수가 바깥 변수를 가림"),
            "This declares a new variable, and the outer one of the same name keeps its old value. Assign \
             to it without declaring it again.",
            "여기서 변수를 새로 선언해서, 바깥에 있는 같은 이름의 변수는 값이 바뀌지 않습니다. 다시 \
             선언하지 말고 대입만 하세요.",
        ).with(Evidence::Improvement),
        languages: &[JavaScript, C, Java],
        example: ["let r; { let r = 1; }", "let r; { r = 1; }"],
        find: shadowed,
    },
    Trap {
        mistake: &Mistake::general(
            "rounded-down",
            Text::new("A division rounds down", "나눗셈을 올림하지 않음"),
            "This division rounds down, but what is left over takes one more second. Round it up: \
             (a + b - 1) / b.",
            "이 나눗셈은 나머지를 버리지만, 나머지가 있으면 1초가 더 걸립니다. (a + b - 1) / b로 올림하세요.",
        ).with(Evidence::Improvement),
        languages: &[Python, C, Java, JavaScript, Rust],
        example: ["t = hp // dps", "t = (hp + dps - 1) // dps"],
        find: rounded_down,
    },
];

fn identity<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    if node.syntax() == Python {
        return pythons_is(node);
    }
    let [left, right] = node.operands_of(&["==", "!="])?;
    let is_an_object = |name: Node<'a>| {
        let mut namesakes = variables.all().filter(|variable| variable.text() == name.text());
        namesakes.any(|variable| {
            let declared = variable.declared_type().map_or("", Node::text);
            ["Integer", "Long", "String"].iter().any(|class| declared.contains(class))
        })
    };
    let are_objects = right.kind() == "string_literal"
        || !right.is_literal() && node.descendants().any(is_an_object);
    let has_methods = left.as_place().is_some() || left.as_call().is_some();
    let not = if node.operands_of(&["!="]).is_some() { "!" } else { "" };
    let equals = format!("{not}{}.equals({})", left.text(), right.text());
    (are_objects && has_methods).then(|| vec![node.replace(equals)])
}

fn chain(node: Node, _: &Variables) -> Fix {
    const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
    let [first, _] = node.operands_of(&ORDERINGS)?;
    let [_, middle] = first.operands_of(&ORDERINGS)?;
    Some(vec![first.append(format!(" && {}", middle.text()))])
}

/// A loop with an empty body may be meant, unless a block follows.
fn stray_semicolon(node: Node, _: &Variables) -> Fix {
    let body = match node.form() {
        Form::If { body, .. } => body?,
        _ => {
            let body = node.loop_body()?;
            node.next_statement()?.text().starts_with('{').then_some(body)?
        }
    };
    (body.text() == ";").then(|| vec![body.replace("")])
}

fn no_effect(node: Node, _: &Variables) -> Fix {
    let Form::Statement(_) = node.parent()?.form() else { return None };
    let splice = match node.form() {
        Form::Binary { left, operator, .. } if ["==", "==="].contains(&operator.text()) => {
            left.as_place()?;
            operator.replace("=")
        }
        Form::Call(call) if call.name == "sorted" => {
            node.replace(format!("{} = {}", call.arguments.first()?.text(), node.text()))
        }
        Form::Field { .. } => node.append("()"),
        _ => return None,
    };
    Some(vec![splice])
}

/// A row and a column are mostly declared again together.
fn shadowed<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let first = as_an_assignment(node, variables)?;
    let second = node.next_statement().and_then(|next| as_an_assignment(next, variables));
    Some([first].into_iter().chain(second).collect())
}

/// Takes the type off a declaration whose variables all exist already.
fn as_an_assignment<'a>(declaration: Node<'a>, variables: &Variables<'a>) -> Option<Splice> {
    if !declaration.kind().ends_with("declaration") || !declaration.is_in_a_block() {
        return None;
    }
    let declared = Vec::from_iter(variables.all().filter(|it| declaration.contains(it.name)));
    let hides_one = |name: &str| variables.named(name, declaration).is_some();
    let are_all_hidden = declared.iter().all(|it| it.value.is_some() && hides_one(it.text()));
    let bytes = declaration.bytes().start..declared.first()?.name.bytes().start;
    let is_a_pattern = declaration.text()[..bytes.len()].trim_end().ends_with(['[', '{']);
    (are_all_hidden && !is_a_pattern).then_some(Splice { bytes, text: String::new() })
}

fn rounded_down(node: Node, _: &Variables) -> Fix {
    let [dividend, divisor] = node.operands_of(&["/", "//"])?;
    dividend.as_place().and(divisor.as_place())?;
    let around = node.ancestors().take(2).find_map(Node::as_call);
    if let Some(floor) = around.filter(|call| call.name == "floor") {
        return Some(vec![floor.node.replace(floor.node.text().replacen("floor", "ceil", 1))]);
    }
    let adds_one = node.parent()?.operands_of(&["+"]).is_some_and(|[_, one]| one.text() == "1");
    let minds_the_rest = |other: Node| {
        other.operands_of(&["%"]).is_some() || ["ceil", "divmod"].contains(&other.text())
    };
    if adds_one || node.code().nodes().any(minds_the_rest) {
        return None;
    }
    Some(vec![dividend.replace(format!("({} + {} - 1)", dividend.text(), divisor.text()))])
}

/// `is` is right only for `None`, `True` and `False`.
fn pythons_is(node: Node) -> Fix {
    let Form::Binary { operator, right, .. } = node.form() else { return None };
    let equals = match operator.text() {
        "is" => "==",
        "is not" => "!=",
        _ => return None,
    };
    let is_one_of_a_kind = matches!(right.form(), Form::Null | Form::Truth);
    (!is_one_of_a_kind).then(|| vec![operator.replace(equals)])
}

/// The node is the last statement of a case that another follows.
fn missing_break(node: Node, _: &Variables) -> Fix {
    const CASES: [&str; 3] = ["case_statement", "switch_block_statement_group", "switch_case"];
    let case = node.parent().filter(|case| CASES.contains(&case.kind()))?;
    let is_the_last =
        |inner: Node| Some(inner) == inner.parent().and_then(|it| it.children().pop());
    let runs_on = matches!(node.form(), Form::Statement(_)) && is_the_last(node);
    (runs_on && !is_the_last(case)).then(|| vec![node.append(" break;")])
}

/// The node is a macro's body, which the grammar leaves unread.
fn bare_macro(node: Node, _: &Variables) -> Fix {
    if node.kind() != "preproc_arg" {
        return None;
    }
    let bodies = node.code().macro_bodies();
    let is_the_body =
        |inner: &Node| inner.bytes().start == node.bytes().start && !inner.is_statement();
    let body = bodies.nodes().find(is_the_body)?;
    let is_open = matches!(body.form(), Form::Binary { .. } | Form::Choice { .. });
    is_open.then(|| vec![body.replace(format!("({})", body.text()))])
}
