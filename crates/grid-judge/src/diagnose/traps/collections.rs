//! Traps in lists, queues, heaps and sets.

use std::collections::BTreeSet;

use crate::code::{Code, Kind, Splice, Syntax};

const TAKERS: [&str; 7] =
    ["pop", "pop_front", "poll", "pollFirst", "remove", "removeFirst", "shift"];

/// `[[0] * n] * n`, or `.fill(new Array(n))`.
pub(super) fn rows_shared(code: &Code, at: usize) -> Option<Vec<Splice>> {
    if code.has_at(at, ". fill (") && ["new", "Array", "["].contains(&code.at(at + 3)) {
        return Some(vec![code.replace(at..at + 3, ".fill().map(() => ")]);
    }
    let close = code.has_at(at, "[ [").then(|| code.closer(at))??;
    let end = match code.at(close + 2) {
        "(" => code.closer(close + 2)? + 1,
        _ => code.end_of_value(close + 2),
    };
    let rows = format!(" for _ in range({})]", code.text_of(close + 2..end));
    (code.at(close + 1) == "*").then(|| vec![code.replace(close..end, rows)])
}

/// `now = next; next.clear()`.
pub(super) fn list_shared(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let name = code.has_at(at, "_ . clear ( )").then(|| code.at(at))?;
    let is_given_away = |&equals: &usize| equals < at && code.value_after(equals).len() == 1;
    code.find(&format!("= {name}")).find(is_given_away)?;
    let made = code.find(&format!("{name} =")).next()?;
    let fresh = code.text_of(code.value_after(made + 1));
    Some(vec![code.replace(at..at + 5, format!("{name} = {fresh}"))])
}

/// `for (int i = 0; i < queue.size(); i++) { queue.pop(); … }`.
pub(super) fn queue_size_changes(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let end = code.has_at(at, "for ( _ _ = 0 ; _ < _ .").then(|| code.end_of_value(at + 9))?;
    let (counter, queue, size) = (code.at(at + 3), code.at(at + 9), code.text_of(at + 9..end));
    let body = code.closer(at + 1)? + 1;
    let takes = |it: usize| code.at(it) == queue && TAKERS.contains(&code.at(it + 2));
    let once = format!("0, ring = {size}; {counter} < ring");
    (body..code.closer(body)?).any(takes).then(|| vec![code.replace(at + 5..end, once)])
}

/// `heappop` on a list that was appended to, or never made a heap.
pub(super) fn heap_not_kept(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let module = || if code.contains("heapq . heappop") { "heapq." } else { "" };
    if code.has_at(at, "_ . append (") && code.contains(&format!("heappop ( {} )", code.at(at))) {
        return Some(vec![
            code.replace(at..at + 4, format!("{}heappush({}, ", module(), code.at(at))),
        ]);
    }
    let heap = code.has_at(at, "heappop ( _ )").then(|| code.at(at + 2))?;
    let is_kept = ["heapify", "heappush", "append"].iter().any(|it| {
        code.contains(&format!("{it} ( {heap}")) || code.contains(&format!("{heap} . {it}"))
    });
    let made = code.find(&format!("{heap} =")).filter(|&it| it < at && !is_kept).last()?;
    let last = code.statement_at(made)?.tokens.end - 1;
    Some(vec![code.insert_line(last, made, &format!("{}heapify({heap})", module()))])
}

/// `memset(seen, 0, n * n)`.
pub(super) fn array_partly_cleared(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let close = code.has_at(at, "memset ( _ ,").then(|| code.closer(at + 1))??;
    let (array, size) = (code.at(at + 2), code.value_after(at + 3).end + 1);
    let is_whole = code.at(size) == "sizeof" && (size..close).any(|it| code.at(it) == array);
    let is_an_array = code.has_at(code.find(array).next()?, "_ [");
    (is_an_array && !is_whole).then(|| vec![code.replace(size..close, format!("sizeof({array})"))])
}

/// `${row}${col}`, wherever it stands.
pub(super) fn ambiguous_key(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let parted = |at: usize| match code.at(at) {
        text if code.is(at, Kind::Quoted) && (text.contains("}${") || text.contains("}{")) => {
            Some(code.retype(at, text.replace("}${", "},${").replace("}{", "},{")))
        }
        "\"\"" | "''" if code.has_at(at.wrapping_sub(1), "+ _ +") => Some(code.retype(at, "\",\"")),
        "+" if code.has_at(at.wrapping_sub(1), ") + str (") => Some(code.append(at, " ',' +")),
        _ => None,
    };
    parted(at).filter(|_| (0..at).all(|it| parted(it).is_none()))?;
    Some((at..code.tokens.len()).filter_map(parted).collect())
}

/// A Java class with `equals` and no `hashCode`.
pub(super) fn hash_code_missing(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let end = code.has_at(at, "equals ( Object _ ) {").then(|| code.closer(at + 5))??;
    let is_compared = |&it: &usize| {
        code.before(it) == "."
            && code.at(it + 1) != "("
            && (code.at(it + 1) == "==" || code.at(it.wrapping_sub(3)) == "==")
    };
    let fields = BTreeSet::from_iter((at..end).filter(is_compared).map(|it| code.at(it)));
    let fields = Vec::from_iter(fields).join(", ");
    let method = format!("public int hashCode() {{ return java.util.Objects.hash({fields}); }}");
    (!code.contains("hashCode")).then(|| vec![code.insert_line(end, at, &method)])
}

/// `except IndexError` in the place of a test of the bounds.
pub(super) fn negative_index(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let end = code.has_at(at, "try :").then(|| code.find("except").find(|&it| it > at))??;
    let cell = (at..end).find(|&it| code.has_at(it, "[ _ ] [ _ ]"))?;
    let test =
        format!("if min({}, {}) < 0: raise IndexError", code.at(cell + 1), code.at(cell + 4));
    let is_tested = (at..end).any(|it| code.has_at(it, "< 0"));
    (!is_tested).then(|| vec![code.insert_line(at + 1, at + 2, &test)])
}

/// `.sort((a, b) => a.time > b.time)`.
pub(super) fn boolean_comparator(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let left = code.has_at(at, ". sort ( ( _ , _ ) =>").then_some(at + 9)?;
    let symbol = code.end_of_variable(left);
    let end = Some(code.end_of_variable(symbol + 1)).filter(|&end| code.at(end) == ")")?;
    let (a, b) = (code.variable(left), code.variable(symbol + 1));
    let difference = match code.at(symbol) {
        ">" | ">=" => format!("{a} - {b}"),
        "<" | "<=" => format!("{b} - {a}"),
        _ => return None,
    };
    Some(vec![code.replace(left..end, difference)])
}

/// `.sort()` in JavaScript, on numbers or on lists of them.
pub(super) fn sorted_as_text(code: &Code, at: usize) -> Option<Vec<Splice>> {
    (code.syntax == Syntax::Lines && code.has_at(at, ". sort ( )")).then_some(())?;
    let order = match code.contains(&format!("{} . push ( [", code.before(at))) {
        true => "(a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]",
        false => "(a, b) => a - b",
    };
    Some(vec![code.append(at + 2, order)])
}
