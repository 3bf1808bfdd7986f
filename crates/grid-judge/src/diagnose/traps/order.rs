//! Traps in the order of queues, heaps and sorts.

use grid_io::Text;

use super::{Fix, Trap, method_call};
use crate::problems::{Evidence, Mistake};
use crate::source::Syntax::{C, Java, JavaScript, Python};
use crate::source::{Form, Node, Variables};

pub(super) const TRAPS: &[Trap] = &[
    Trap {
        mistake: &Mistake::general(
            "queue-size-changes",
            Text::new("The size changes during the loop", "반복하는 동안 크기가 바뀜"),
            "This loop asks for the size each time round, while items go in or out, so it does not run \
             once for each item that was there. Save the size before the loop.",
            "반복문 안에서 원소를 넣거나 빼면서 크기를 매번 다시 읽습니다. 그러면 처음에 있던 원소의 수만큼 \
             반복하지 못합니다. 반복문에 들어가기 전에 크기를 변수에 저장하세요.",
        ),
        languages: &[C, Java, JavaScript],
        example: [
            "for (int i = 0; i < q.size(); i++) { q.pop(); }",
            "for (int i = 0, ring = q.size(); i < ring; i++) { q.pop(); }",
        ],
        find: changing_size,
    },
    Trap {
        mistake: &Mistake::general(
            "heap-not-kept",
            Text::new("The list is not a heap", "힙이 아닌 리스트에서 꺼냄"),
            "heappop() gives the smallest item only if the list is a heap. Add items with heappush(), or \
             call heapify() first.",
            "리스트가 힙 상태일 때만 heappop()이 가장 작은 원소를 꺼냅니다. heappush()로 넣거나, 꺼내기 \
             전에 heapify()를 호출하세요.",
        ),
        languages: &[Python],
        example: ["h.append(1)\nheappop(h)", "heappush(h, 1)\nheappop(h)"],
        find: unkept_heap,
    },
    Trap {
        mistake: &Mistake::general(
            "boolean-comparator",
            Text::new("The comparator gives true or false", "비교 함수가 true나 false를 돌려줌"),
            "sort() needs a negative number, 0 or a positive number. Given true or false, it does not \
             sort. Return a difference, such as a - b.",
            "sort()의 비교 함수는 음수, 0, 양수를 돌려줘야 합니다. true나 false를 돌려주면 정렬되지 \
             않습니다. a - b처럼 차이를 돌려주세요.",
        ),
        languages: &[JavaScript],
        example: ["a.sort((p, q) => p < q)", "a.sort((p, q) => q - p)"],
        find: boolean_comparator,
    },
    Trap {
        mistake: &Mistake::general(
            "sorted-as-text",
            Text::new("Numbers are sorted as text", "수를 문자열로 정렬함"),
            "Without a comparator, sort() compares as text, and puts 10 before 2. Give it one that \
             subtracts.",
            "비교 함수가 없으면 sort()는 문자열로 비교해서 10을 2보다 앞에 둡니다. 두 수의 차이를 돌려주는 \
             비교 함수를 넘기세요.",
        ).with(Evidence::Improvement),
        languages: &[JavaScript],
        example: ["a.sort()", "a.sort((a, b) => a - b)"],
        find: sort_as_text,
    },
];

/// The node is the `q.size()` of `for (int i = 0; i < q.size(); i++)`.
fn changing_size<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let queue = match node.form() {
        Form::Call(call) if call.name == "size" => call.receiver?,
        Form::Field { base, name } if name.text() == "length" => base,
        _ => return None,
    };
    let test = node.ancestors().find(|outer| !matches!(outer.form(), Form::Wrapped(_)))?;
    let [counter, size] = test.operands_of(&["<"])?;
    let counter = variables.of(counter)?;
    let body = counter.scope.loop_body().filter(|_| test.parent() == Some(counter.scope))?;
    let takes = |inner: Node| {
        let from_an_end = inner.as_call().filter(|call| call.arguments.is_empty());
        from_an_end.and_then(|call| call.takes_from()).is_some_and(|it| it.text() == queue.text())
    };
    // A loop that steps its counter back knows that the size changes.
    let steps_back = |inner: Node<'a>| match inner.form() {
        Form::Step { target, .. } | Form::Assign { target, .. } => {
            variables.of(target).is_some_and(|variable| variable.name == counter.name)
        }
        _ => false,
    };
    if !body.descendants().any(takes) || body.descendants().any(steps_back) {
        return None;
    }
    Some(vec![counter.value?.append(format!(", ring = {}", size.text())), size.replace("ring")])
}

fn unkept_heap<'a>(node: Node<'a>, variables: &Variables<'a>) -> Fix {
    let call = node.as_call()?;
    let list = match call.name {
        "append" => call.receiver?,
        "heappop" => *call.arguments.first()?,
        _ => return None,
    };
    let call_on_it = |names: &[&str]| {
        node.code().calls().filter(|other| names.contains(&other.name)).find(|other| {
            let mut operands = other.receiver.iter().chain(other.arguments.first());
            operands.any(|operand| operand.text() == list.text())
        })
    };
    let pop = call_on_it(&["heappop"])?;
    let module = pop.receiver.map(|module| format!("{}.", module.text())).unwrap_or_default();
    if call.name == "append" {
        let item = call.arguments.first()?.text();
        return Some(vec![node.replace(format!("{module}heappush({}, {item})", list.text()))]);
    }
    if call_on_it(&["heapify", "heappush", "append"]).is_some() {
        return None;
    }
    let made = variables.of(list)?.value?.statement();
    Some(vec![made.put_after(&format!("{module}heapify({})", list.text()))])
}

/// The node is the comparison that the comparator gives back.
fn boolean_comparator(node: Node, _: &Variables) -> Fix {
    let ascending = node.operands_of(&[">", ">="]);
    let descending = node.operands_of(&["<", "<="]).map(|[left, right]| [right, left]);
    let [first, second] = ascending.or(descending)?;
    let comparator = node.function()?;
    let is_returned = matches!(node.parent()?.form(), Form::Return(_));
    method_call(comparator.node.parent()?.parent()?, &["sort"])?;
    let difference = format!("{} - {}", first.text(), second.text());
    (is_returned || comparator.body == node).then(|| vec![node.replace(difference)])
}

fn sort_as_text(node: Node, _: &Variables) -> Fix {
    let (list, sort) = method_call(node, &["sort"])?;
    if !sort.arguments.is_empty() {
        return None;
    }
    let mut pushes = node.code().calls().filter_map(|call| call.as_push());
    let holds_rows = pushes.any(|push| {
        push.container.text() == list.text() && push.items.iter().any(|it| it.kind() == "array")
    });
    let order = if holds_rows { "a[0] - b[0] || a[1] - b[1] || a[2] - b[2]" } else { "a - b" };
    Some(vec![node.replace(format!("{}.sort((a, b) => {order})", list.text()))])
}
