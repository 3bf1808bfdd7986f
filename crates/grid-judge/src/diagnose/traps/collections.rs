//! Traps in lists, queues, heaps and sets.

use std::collections::BTreeSet;

use grid_io::Text;

use super::Trap;
use crate::problems::{Evidence, Mistake, WRAPS_AROUND};
use crate::syntax::Kind;
use crate::syntax::Syntax::*;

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
        find: |code, at| {
            if code.has_at(at, ". fill (") && ["new", "Array", "["].contains(&code.at(at + 3)) {
                return Some(vec![code.replace(at..at + 3, ".fill().map(() => ")]);
            }
            let close = code.closer_of(at, "[ [")?;
            let end = match code.at(close + 2) {
                "(" => code.closer(close + 2)? + 1,
                _ => code.end_of_value(close + 2),
            };
            let rows = format!(" for _ in range({})]", code.text_of(close + 2..end));
            (code.at(close + 1) == "*").then(|| vec![code.replace(close..end, rows)])
        },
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
        find: |code, at| {
            let name = code.has_at(at, "_ . clear ( )").then(|| code.at(at))?;
            let is_given_away = |&it: &usize| it < at && code.value_after(it).len() == 1;
            code.find(&format!("= {name}")).find(is_given_away)?;
            let made = code.find(&format!("{name} =")).next()?;
            let fresh = code.text_of(code.value_after(made + 1));
            Some(vec![code.replace(at..at + 5, format!("{name} = {fresh}"))])
        },
    },
    Trap {
        mistake: &Mistake::general(
            "queue-size-changes",
            Text::new("The queue's size changes during the loop", "반복하는 동안 큐의 크기가 바뀜"),
            "This loop asks for the queue's size each time round, while cells go in and out, so it does \
             not take exactly one ring. Save the size before the loop.",
            "반복문 안에서 큐에 넣고 빼는 동안 큐의 크기를 매번 다시 읽습니다. 그러면 거리가 같은 칸을 한 묶음으로 \
             꺼내지 못합니다. 반복문에 들어가기 전에 크기를 변수에 저장하세요.",
        ),
        languages: &[C, Java, JavaScript],
        example: [
            "for (int i = 0; i < q.size(); i++) { q.pop(); }",
            "for (int i = 0, ring = q.size(); i < ring; i++) { q.pop(); }",
        ],
        find: |code, at| {
            let body = code.closer_of(at, "for ( _ _ = 0 ; _ < _ .")? + 1;
            let (counter, queue) = (code.at(at + 3), code.at(at + 9));
            let end = code.end_of_value(at + 9);
            let takes = |it: usize| code.at(it) == queue && code.is_any(it + 2, TAKERS);
            let once = format!("0, ring = {}; {counter} < ring", code.text_of(at + 9..end));
            (body..code.closer(body)?).any(takes).then(|| vec![code.replace(at + 5..end, once)])
        },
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
        find: |code, at| {
            let module = || if code.contains("heapq . heappop") { "heapq." } else { "" };
            let name = code.at(at);
            if code.has_at(at, "_ . append (") && code.contains(&format!("heappop ( {name} )")) {
                return Some(vec![
                    code.replace(at..at + 4, format!("{}heappush({name}, ", module())),
                ]);
            }
            let heap = code.has_at(at, "heappop ( _ )").then(|| code.at(at + 2))?;
            let is_kept = ["heapify", "heappush", "append"].iter().any(|it| {
                code.contains(&format!("{it} ( {heap}")) || code.contains(&format!("{heap} . {it}"))
            });
            let made = code.find(&format!("{heap} =")).filter(|&it| it < at && !is_kept).last()?;
            let last = code.statement_at(made)?.tokens.end - 1;
            Some(vec![code.insert_line(last, made, &format!("{}heapify({heap})", module()))])
        },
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
        find: |code, at| {
            let close = code.closer_of(at, "memset ( _ ,")?;
            let (array, size) = (code.at(at + 2), code.value_after(at + 3).end + 1);
            let names_it = (size..close).any(|it| code.at(it) == array);
            let is_whole = code.at(size) == "sizeof" && names_it;
            let is_an_array = code.has_at(code.find(array).next()?, "_ [");
            let whole = code.replace(size..close, format!("sizeof({array})"));
            (is_an_array && !is_whole).then(|| vec![whole])
        },
    },
    Trap {
        mistake: &Mistake::general(
            "ambiguous-key",
            Text::new("Two cells get the same key", "서로 다른 칸의 키가 같음"),
            "Two numbers are joined with nothing between them, so (1, 11) and (11, 1) get the same key. \
             Put a comma between them.",
            "두 수를 구분자 없이 이어 붙여서 (1, 11)과 (11, 1)이 같은 키가 됩니다. 사이에 쉼표를 넣으세요.",
        ),
        languages: &[JavaScript, Python, Java, Kotlin],
        example: ["seen.add(`${r}${c}`)", "seen.add(`${r},${c}`)"],
        find: |code, at| {
            let parted = |at: usize| {
                let (text, is_in) = (code.at(at), |it| code.has_at(at.wrapping_sub(1), it));
                let is_a_template = code.is(at, Kind::Quoted);
                let with_commas = || text.replace("}${", "},${").replace("}{", "},{");
                Some(match text {
                    _ if is_a_template && with_commas() != text => code.retype(at, with_commas()),
                    "\"\"" | "''" if is_in("+ _ +") => code.retype(at, "\",\""),
                    "\"\"" | "''" if is_in("_ _ + _ +") => code.append(at + 3, " \",\" +"),
                    "+" if is_in(") + str (") => code.append(at, " ',' +"),
                    _ => return None,
                })
            };
            parted(at).filter(|_| (0..at).all(|it| parted(it).is_none()))?;
            Some((at..code.tokens.len()).filter_map(parted).collect())
        },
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
            "boolean equals(Object o) { return o.x == x; }\n",
            "boolean equals(Object o) { return o.x == x; }\n\
             public int hashCode() { return java.util.Objects.hash(x); }\n",
        ],
        find: |code, at| {
            let end = code.has_at(at, "equals ( Object _ ) {").then(|| code.closer(at + 5))??;
            let is_a_field = |&it: &usize| code.before(it) == "." && code.at(it + 1) != "(";
            let is_compared = |&it: &usize| code.at(it + 1) == "==" || code.before(it - 2) == "==";
            let fields = (at + 6..end).filter(is_a_field).filter(is_compared).map(|it| code.at(it));
            let fields = Vec::from_iter(BTreeSet::from_iter(fields)).join(", ");
            let hash = format!("java.util.Objects.hash({fields})");
            let method = format!("public int hashCode() {{ return {hash}; }}");
            (!code.contains("hashCode")).then(|| vec![code.insert_line(end, at, &method)])
        },
    },
    Trap {
        mistake: &WRAPS_AROUND,
        languages: &[Python],
        example: [
            "try:\n f(a[r][c])\nexcept IndexError: pass",
            "try:\n if min(r, c) < 0: raise IndexError\n f(a[r][c])\nexcept IndexError: pass",
        ],
        find: |code, at| {
            code.has_at(at, "try :").then_some(())?;
            let end = code.find("except").find(|&it| it > at)?;
            let cell = (at..end).find(|&it| code.has_at(it, "[ _ ] [ _ ]"))?;
            let (row, column) = (code.at(cell + 1), code.at(cell + 4));
            let test = format!("if min({row}, {column}) < 0: raise IndexError");
            let is_tested = (at..end).any(|it| code.has_at(it, "< 0"));
            (!is_tested).then(|| vec![code.insert_line(at + 1, at + 2, &test)])
        },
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
        find: |code, at| {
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
        },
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
        find: |code, at| {
            code.has_at(at, ". sort ( )").then_some(())?;
            let order = match code.contains(&format!("{} . push ( [", code.before(at))) {
                true => "(a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]",
                false => "(a, b) => a - b",
            };
            Some(vec![code.append(at + 2, order)])
        },
    },
];

const TAKERS: &str = "pop pop_front poll pollFirst remove removeFirst shift";
