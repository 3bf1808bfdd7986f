//! Traps in lists, arrays and sets.

use std::collections::BTreeSet;

use grid_io::Text;

use super::{Fix, Trap, method_call};
use crate::problems::{Evidence, Mistake, WRAPS_AROUND};
use crate::source::Syntax::{C, Java, JavaScript, Python};
use crate::source::{Form, Node, Splice, Variables};

pub(super) const TRAPS: &[Trap] = &[
    Trap {
        mistake: &Mistake::general(
            "rows-shared",
            Text::new("All rows are one list", "모든 행이 같은 리스트임"),
            "Every row of this table is the same list, so marking one cell marks its whole column. Make \
             each row anew, in a loop, a comprehension or map().",
            "이 2차원 배열의 행이 모두 같은 리스트라서, 한 칸을 바꾸면 그 열 전체가 바뀝니다. 반복문이나 \
             리스트 컴프리헨션, map()으로 행을 하나씩 새로 만드세요.",
        ),
        languages: &[Python, JavaScript],
        example: ["a = [[0] * n] * m", "a = [[0] * n for _ in range(m)]"],
        find: shared_rows,
    },
    Trap {
        mistake: &Mistake::general(
            "list-shared",
            Text::new("Two names share one list", "두 변수가 같은 리스트를 가리킴"),
            "Assigning a list does not copy it, so clearing it here empties it under its other name too. \
             Make a new list instead.",
            "리스트는 대입해도 복사되지 않습니다. 그래서 여기서 비우면 앞서 대입한 변수도 함께 비워집니다. \
             비우지 말고 리스트를 새로 만드세요.",
        ),
        languages: &[Python, Java, JavaScript],
        example: ["b = []\na = b\nb.clear()", "b = []\na = b\nb = []"],
        find: shared_list,
    },
    Trap {
        mistake: &Mistake::general(
            "array-partly-cleared",
            Text::new("The array is only partly cleared", "배열을 일부만 초기화함"),
            "This memset leaves out a part of the array that the program uses: it counts bytes, and each \
             row is as wide as it was declared. Give it sizeof of the whole array.",
            "이 memset은 배열의 일부만 초기화합니다. 크기는 바이트 단위이고, 한 행의 길이는 선언할 때 정한 \
             길이입니다. 세 번째 인자에 sizeof(배열 이름)을 쓰세요.",
        ),
        languages: &[C],
        example: ["int a[9]; memset(a, 0, n);", "int a[9]; memset(a, 0, sizeof(a));"],
        find: partial_memset,
    },
    Trap {
        mistake: &Mistake::general(
            "ambiguous-key",
            Text::new("Two cells get the same key", "서로 다른 칸의 키가 같음"),
            "Two numbers are joined with nothing between them, so (1, 11) and (11, 1) get the same key. \
             Put a comma between them.",
            "두 수를 구분자 없이 이어 붙여서 (1, 11)과 (11, 1)이 같은 키가 됩니다. 사이에 쉼표를 넣으세요.",
        ),
        languages: &[JavaScript, Python, Java],
        example: ["seen.add(`${r}${c}`)", "seen.add(`${r},${c}`)"],
        find: ambiguous_key,
    },
    Trap {
        mistake: &Mistake::general(
            "hash-code-missing",
            Text::new("hashCode() is missing", "hashCode()가 없음"),
            "This class has equals() but no hashCode(), so a HashSet or a HashMap does not find an equal \
             object again. Add hashCode(), from the same fields.",
            "이 클래스에는 equals()만 있고 hashCode()가 없어서, HashSet이나 HashMap이 값이 같은 객체를 찾지 \
             못합니다. 같은 필드로 hashCode()도 만드세요.",
        ),
        languages: &[Java],
        example: [
            "class A {\nboolean equals(Object o) { return o.x == x; }\n}",
            "class A {\nboolean equals(Object o) { return o.x == x; }\n\
             public int hashCode() { return java.util.Objects.hash(x); }\n}",
        ],
        find: missing_hash_code,
    },
    Trap {
        mistake: &Mistake::general(
            "removed-while-looping",
            Text::new("A list loses items during its loop", "반복 중인 리스트에서 원소를 지움"),
            "Each removal moves the later items up, so this loop skips the one after it. Loop over a \
             copy of the list, or take 1 off the index after a removal.",
            "원소를 지우면 뒤의 원소가 한 칸씩 당겨져서, 이 반복문은 바로 다음 원소를 건너뜁니다. \
             리스트의 복사본으로 반복하거나, 지운 뒤에 인덱스를 1 줄이세요.",
        )
        .with(Evidence::Improvement),
        languages: &[Python, Java, C, JavaScript],
        example: ["for f in a: a.remove(f)", "for f in a[:]: a.remove(f)"],
        find: removal_in_its_loop,
    },
    Trap {
        mistake: &WRAPS_AROUND,
        languages: &[Python],
        example: [
            "try:\n f(a[r][c])\nexcept IndexError: pass",
            "try:\n if min(r, c) < 0: raise IndexError\n f(a[r][c])\nexcept IndexError: pass",
        ],
        find: negative_index,
    },
];

fn shared_rows(node: Node, _: &Variables) -> Fix {
    if let Some((table, call)) = method_call(node, &["fill"]) {
        let row = call.arguments.first()?;
        let is_a_row = ["new ", "Array", "["].iter().any(|start| row.text().starts_with(start));
        let anew = format!("{}.fill().map(() => {})", table.text(), row.text());
        return is_a_row.then(|| vec![node.replace(anew)]);
    }
    let [rows, count] = node.operands_of(&["*"])?;
    let row = rows.child(0).filter(|row| rows.kind() == "list" && row.text().starts_with('['))?;
    Some(vec![node.replace(format!("[{} for _ in range({})]", row.text(), count.bare().text()))])
}

fn shared_list<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let (list, _) = method_call(node, &["clear"])?;
    let variable = variables.of(list)?;
    let gives_it_away = |earlier: Node| match earlier.form() {
        Form::Assign { value, .. } | Form::Declare { value: Some(value), .. } => {
            value.text() == list.text() && earlier.bytes().end <= node.bytes().start
        }
        _ => false,
    };
    let anew = format!("{} = {}", list.text(), variable.value?.text());
    variable.scope.descendants().any(gives_it_away).then(|| vec![node.replace(anew)])
}

fn partial_memset<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let call = node.as_call().filter(|call| call.name == "memset")?;
    let [array, _, size] = call.arguments[..] else { return None };
    let declarator = variables.of(array)?.name.parent()?;
    let is_a_parameter = declarator.ancestors().any(|outer| outer.kind() == "parameter_list");
    let is_an_array = declarator.kind() == "array_declarator" && !is_a_parameter;
    let is_whole = size.kind() == "sizeof_expression" && size.mentions(array.text());
    (is_an_array && !is_whole).then(|| vec![size.replace(format!("sizeof({})", array.text()))])
}

/// All the keys must change together, so the first of them has the fix for all.
fn ambiguous_key(node: Node, _: &Variables) -> Fix {
    comma_for(node)?;
    let mut keys = node.code().nodes().filter(|&other| comma_for(other).is_some());
    if keys.next() != Some(node) {
        return None;
    }
    Some(node.code().nodes().filter_map(comma_for).collect())
}

/// A comma for `${r}${c}`, `r + "" + c`, `"" + r + c` or `str(r) + str(c)`.
fn comma_for(node: Node) -> Option<Splice> {
    if let Form::Quoted = node.form() {
        let parted = node.text().replace("}${", "},${").replace("}{", "},{");
        return (parted != node.text()).then(|| node.replace(parted));
    }
    let [left, right] = node.operands_of(&["+"])?;
    let is_empty = |part: Node| ["\"\"", "''"].contains(&part.text());
    let is_converted = |part: Node| part.as_call().is_some_and(|call| call.name == "str");
    match left.operands_of(&["+"]) {
        Some([_, between]) if is_empty(between) => Some(between.replace("\",\"")),
        Some([first, _]) if is_empty(first) && !right.is_literal() => Some(left.append(" + \",\"")),
        _ => (is_converted(left) && is_converted(right)).then(|| left.append(" + ','")),
    }
}

fn missing_hash_code(node: Node, _: &Variables) -> Fix {
    let equals = node.as_function().filter(|method| method.name == Some("equals"))?;
    let mut methods = node.parent()?.children().into_iter().filter_map(Node::as_function);
    if methods.any(|method| method.name == Some("hashCode")) {
        return None;
    }
    let compared = equals.body.descendants().filter_map(|test| test.operands_of(&["=="])).flatten();
    let fields = compared.filter_map(Node::as_place).filter(|place| place.owner.is_some());
    let fields: BTreeSet<&str> = fields.map(|place| place.name).collect();
    let hash = format!("java.util.Objects.hash({})", Vec::from_iter(fields).join(", "));
    Some(vec![node.put_after(&format!("public int hashCode() {{ return {hash}; }}"))])
}

fn removal_in_its_loop<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let (list, removal) = method_call(node, &["erase", "remove", "splice"])?;
    let round = node.loops().next()?;
    if let Form::ForEach { items, .. } = round.form() {
        let is_over_the_list = node.syntax() == Python && items.text() == list.text();
        return is_over_the_list.then(|| vec![items.append("[:]")]);
    }
    let mut names = removal.arguments.first()?.descendants();
    let index = names.find(|&it| variables.of(it).is_some_and(|it| it.scope == round))?;
    let Form::Loop { body, .. } = round.form() else { return None };
    let steps = |inner: &Node| match inner.form() {
        Form::Step { target, .. } | Form::Assign { target, .. } => target.text() == index.text(),
        _ => false,
    };
    // A loop that counts down, or steps back, knows that the items move.
    let [step] = Vec::from_iter(round.descendants().filter(steps))[..] else { return None };
    let goes_up = step.text().contains('+') && !body.contains(step);
    goes_up.then(|| vec![node.statement().put_after(&format!("{}--;", index.text()))])
}

/// Python raises no `IndexError` for an index of -1.
fn negative_index(node: Node, _: &Variables) -> Fix {
    if node.kind() != "try_statement" {
        return None;
    }
    let body = node.field("body")?;
    let mut places = body.descendants().filter_map(Node::as_place);
    let [row, column] = places.find(|place| place.indices.len() == 2)?.indices[..] else {
        return None;
    };
    let test = format!("if min({}, {}) < 0: raise IndexError", row.text(), column.text());
    let is_tested = body.text().contains("< 0");
    (!is_tested).then(|| vec![row.statement().put_before(&test)])
}
