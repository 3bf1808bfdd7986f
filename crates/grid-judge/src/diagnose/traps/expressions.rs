//! Traps in single expressions and statements.

use grid_io::Text;

use super::Trap;
use crate::problems::{Evidence, Mistake};
use crate::syntax::Syntax::*;
use crate::syntax::{Code, Kind};

pub(super) const TRAPS: &[Trap] = &[
    Trap {
        mistake: &Mistake::general(
            "compared-by-identity",
            Text::new("Objects are compared with ==", "객체를 ==로 비교함"),
            "On a String, or an Integer above 127, == asks whether both sides are the same object, not \
             whether they are equal. Use equals().",
            "String이나 127보다 큰 Integer를 ==로 비교하면 값이 아니라 같은 객체인지를 비교합니다. \
             equals()를 쓰세요.",
        ),
        languages: &[Java],
        example: ["Integer k; f(k != a[i]);", "Integer k; f(!k.equals(a[i]));"],
        find: |code, left| {
            let symbol = code.is_variable(left).then(|| code.end_of_value(left))?;
            code.is_any(symbol, "== !=").then_some(())?;
            let not = if code.at(symbol) == "!=" { "!" } else { "" };
            let (right, end) = (symbol + 1, code.end_of_value(symbol + 1));
            let are_objects = code.at(right).starts_with('"')
                || code.is_variable(right) && (left..end).any(|it| is_an_object(code, it));
            let (a, b) = (code.text_of(left..symbol), code.text_of(right..end));
            are_objects.then(|| vec![code.replace(left..end, format!("{not}{a}.equals({b})"))])
        },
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
        find: |code, at| {
            let is_less = |at: usize| ["<", "<="].contains(&code.at(at));
            let is_a_constant = code.is(at, Kind::Number) || code.is(at, Kind::Quoted);
            let end = (is_a_constant && is_less(at + 1)).then(|| code.end_of_variable(at + 2))?;
            let again = code.append(end - 1, format!(" && {}", code.variable(at + 2)));
            is_less(end).then(|| vec![again])
        },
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
        find: |code, at| {
            let open = code.has_at(at.wrapping_sub(1), ") ;").then(|| code.opener(at - 1))??;
            let has_a_body = code.at(at + 1) == "{" && matches!(code.before(open), "for" | "while");
            (code.before(open) == "if" || has_a_body).then(|| vec![code.retype(at, "")])
        },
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
        find: |code, at| {
            let whole = code.statement_at(at).filter(|it| !it.is_head && it.tokens.start == at)?;
            let (end, list) = (code.end_of_variable(at), code.at(at + 2));
            let is_whole = end == whole.tokens.end || code.at(end) == ";";
            let is_a_member = code.is_variable(at) && code.before(end - 1) == ".";
            Some(vec![match code.at(end) {
                "(" if code.at(at) == "sorted" => code.retype(at, format!("{list} = sorted")),
                "==" | "===" if code.is_variable(at) => code.retype(end, "="),
                _ if is_whole && is_a_member => code.append(end - 1, "()"),
                _ => return None,
            }])
        },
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
        find: |code, at| {
            let unshadowed = |at: usize| {
                let is_first = code.statement_at(at).is_some_and(|it| it.tokens.start == at);
                let assigns = is_first && code.is_declared_at(at + 1) && code.at(at + 2) == "=";
                let name = assigns.then(|| code.at(at + 1))?;
                code.variables_in_scope(at).find(|&it| code.at(it) == name)?;
                Some(code.replace(at..at + 2, name))
            };
            let first = unshadowed(at)?;
            Some([first].into_iter().chain(unshadowed(code.statement_around(at).end)).collect())
        },
    },
    Trap {
        mistake: &Mistake::general(
            "rounded-down",
            Text::new("A division rounds down", "나눗셈을 올림하지 않음"),
            "This division rounds down, but what is left over takes one more second. Round it up: \
             (a + b - 1) / b.",
            "이 나눗셈은 나머지를 버리지만, 나머지가 있으면 1초가 더 걸립니다. (a + b - 1) / b로 올림하세요.",
        ).with(Evidence::Improvement),
        languages: &[Python, C, Java, JavaScript, Kotlin, Rust],
        example: ["t = hp // dps", "t = (hp + dps - 1) // dps"],
        find: |code, at| {
            if code.has_at(at, "floor ( _ /") && code.is_variable(at + 4) {
                return Some(vec![code.retype(at, "ceil")]);
            }
            let slash = code.is_variable(at).then(|| code.end_of_variable(at))?;
            let divides = ["/", "//"].contains(&code.at(slash)) && code.is_variable(slash + 1);
            let end = divides.then(|| code.end_of_variable(slash + 1))?;
            let mut signs = ["%", "ceil", "divmod"].into_iter();
            let minds_it = code.has_at(end, "+ 1") || signs.any(|it| code.contains(it));
            let sum = format!("({} + {} - 1)", code.variable(at), code.variable(slash + 1));
            (!minds_it).then(|| vec![code.replace(at..slash, sum)])
        },
    },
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
        example: ["PrintWriter w;\nw.print(1);\n", "PrintWriter w;\nw.print(1);\nw.flush();\n"],
        find: |code, at| {
            let writer = code.at(at);
            let prints = code.is_any(at + 2, "write print println append");
            (prints && is_a_writer(code, writer)).then_some(())?;
            let next = code.statement_at(at)?.tokens.end;
            let flush = code.insert_line(next - 1, at, &format!("{writer}.flush();"));
            (code.at(next) != writer).then(|| vec![flush])
        },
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
            "PrintWriter w; w.write(n); w.close();",
            "PrintWriter w; w.write(String.valueOf(n)); w.close();",
        ],
        find: |code, at| {
            let close = code.closer_of(at, "_ . write (")?;
            let is_a_value = code.is_variable(at + 4) && code.end_of_value(at + 4) == close;
            let text = format!("String.valueOf({})", code.text_of(at + 4..close));
            let fix = code.replace(at + 4..close, text);
            (is_a_value && is_a_writer(code, code.at(at))).then(|| vec![fix])
        },
    },
];

/// Whether this name is declared as one of the types that Java compares by identity.
fn is_an_object(code: &Code, name: usize) -> bool {
    let types = ["Integer", "Long", "String"].into_iter().flat_map(|it| code.find(it));
    let declared =
        |at| (at..code.statement_around(at).end).take_while(|&it| !code.is_any(it, "= . )"));
    code.is(name, Kind::Word) && types.flat_map(declared).any(|it| code.at(it) == code.at(name))
}

fn is_a_writer(code: &Code, name: &str) -> bool {
    ["BufferedWriter", "PrintWriter"].iter().any(|it| code.contains(&format!("{it} {name}")))
}
