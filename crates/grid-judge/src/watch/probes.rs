//! Puts probes into a copy of a source. A probe notes that a statement ran, and what it wrote:
//!
//! ```text
//!     far[r][c] = d + 1;      →   far[r][c] = d + 1; probe(7, r, c, far[r][c]);
//!     queue.push({r, c});     →   probe(8, r, c); queue.push({r, c});
//! ```
//!
//! It evaluates only expressions without calls or assignments, so it changes nothing.

use std::ops::Range;

use crate::syntax::{Code, Kind, PUSHES, Splice, Statement, Syntax, apply};

/// A hot statement, such as one that clears a large array, is recorded only so many times.
pub(super) const MOST_EVENTS_OF_A_SITE: usize = 4000;

/// A run that goes on too long is cut, and then recorded in full for so many events more.
const EVENTS_AFTER_THE_CUT: usize = 1200;

/// Calls that only read.
const PURE_CALLS: [&str; 12] =
    ["get", "size", "length", "len", "abs", "min", "max", "str", "ord", "charAt", "front", "top"];

const ASSIGNMENTS: [&str; 7] = ["=", "+=", "-=", "*=", "/=", "++", "--"];

/// One probe.
pub(super) struct Site {
    /// An index into the statements.
    pub(super) statement: usize,
    /// The variable, field or container that is written. It is empty if none is.
    pub(super) target: String,
    pub(super) is_push: bool,
    /// As `queue = deque([start])` does, if another site fills that queue.
    makes_a_container: bool,
    /// The indices, and then the value.
    expressions: Vec<String>,
}

/// The sites, and the text with a probe at each. Only some languages have probes.
pub(super) fn insert(code: &Code) -> Option<(Vec<Site>, String)> {
    (!code.is_too_long()).then_some(())?;
    // About a tenth of a second's worth.
    let (runtime, most_events) = match code.syntax {
        Syntax::Python => (include_str!("support/probe.py"), 200_000),
        Syntax::JavaScript => (include_str!("support/probe.js"), 3_000_000),
        Syntax::Java => (include_str!("support/Probe.java"), 6_000_000),
        Syntax::C => (include_str!("support/probe.h"), 12_000_000),
        Syntax::Kotlin | Syntax::Rust => return None,
    };
    let limits = [
        ("MOST_EVENTS_OF_A_SITE", MOST_EVENTS_OF_A_SITE),
        ("MOST_EVENTS", most_events),
        ("EVENTS_AFTER_THE_CUT", EVENTS_AFTER_THE_CUT),
    ];
    let runtime = limits
        .iter()
        .fold(runtime.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()));

    // Where several insertions meet, one statement must end before its block, and that before the next begins.
    let (mut sites, mut ends, mut closers, mut starts) =
        (Vec::<Site>::new(), Vec::new(), Vec::new(), Vec::new());
    let before = |at: usize, text: String| Splice { bytes: code.span(at..at), text };
    for (index, statement) in
        code.statements.iter().enumerate().filter(|(_, it)| takes_probes(code, it))
    {
        let (Range { start, end }, is_python) =
            (statement.tokens.clone(), code.syntax == Syntax::Python);
        let mut probes = |new: Vec<Site>| -> String {
            new.into_iter()
                .map(|site| (site.call(sites.len(), code.syntax), sites.push(site)).0)
                .collect()
        };
        let site = |(target, expressions, is_push)| Site {
            statement: index,
            target,
            expressions,
            is_push,
            makes_a_container: false,
        };
        let written: Vec<Site> = targets(code, statement)
            .into_iter()
            .filter_map(|it| write(code, it))
            .map(site)
            .collect();
        let tick = || vec![site(Default::default())];
        if !statement.is_head {
            let pushes: Vec<Site> = pushes(code, statement).map(site).collect();
            starts.push(before(
                start,
                probes(if pushes.is_empty() && written.is_empty() { tick() } else { pushes }),
            ));
            let semicolon = if code.before(end) == ";" || written.is_empty() { "" } else { ";" };
            ends.push(code.append(end - 1, semicolon.to_owned() + &probes(written)));
            continue;
        }
        let entry =
            probes(if written.is_empty() && code.is_loop(statement) { tick() } else { written });
        if is_python {
            let is_inline =
                code.statement_at(end).is_some_and(|it| !it.is_head) || entry.is_empty();
            starts.push(before(
                end,
                if is_inline { entry } else { format!("{entry}\n{}", code.indent(end)) },
            ));
        } else if code.at(end) == "{" {
            starts.push(code.append(end, entry));
        } else {
            starts.push(code.append(end - 1, format!(" {{{entry}")));
            closers.push(code.append(statement.end - 1, "}"));
        }
    }
    let filled: Vec<String> =
        sites.iter().filter(|it| it.is_container()).map(|it| it.target.clone()).collect();
    sites.iter_mut().for_each(|it| it.makes_a_container = filled.contains(&it.target));
    let text = apply(code.text, &[ends, closers, starts].concat())?;
    Some((sites, if code.syntax == Syntax::Java { text + &runtime } else { runtime + &text }))
}

impl Site {
    /// That of the variable, or of the last field.
    pub(super) fn name(&self) -> &str {
        self.target.rsplit('.').next().unwrap_or_default()
    }

    pub(super) fn is_container(&self) -> bool {
        self.is_push || self.expressions.len() > 1 || self.makes_a_container
    }

    fn call(&self, number: usize, syntax: Syntax) -> String {
        let each = |form: &dyn Fn(&String) -> String| {
            self.expressions.iter().map(form).collect::<String>()
        };
        match syntax {
            Syntax::C => format!(
                "if (judge_begin({number})) {{ {} judge_end(); }}",
                each(&|it| format!("JUDGE_VALUE({it})"))
            ),
            Syntax::Java => format!("JudgeProbe.note({number}{});", each(&|it| format!(", {it}"))),
            _ => format!("judge_probe({number}{});", each(&|it| format!(", {it}"))),
        }
    }
}

/// Declarations in a class do not, nor the pieces that follow a block inside one statement.
fn takes_probes(code: &Code, statement: &Statement) -> bool {
    let is_a_type = |it: &Statement| {
        let words = it.tokens.clone().take_while(|&at| code.at(at) != "(").map(|at| code.at(at));
        let is_anonymous = code.mentions(it, &["new"])
            && code.before(it.tokens.end) == ")"
            && !code.is_loop(it)
            && code.keyword(it) != "if";
        is_anonymous
            || code.before(it.tokens.end) != ")"
                && words.into_iter().any(|it| {
                    ["class", "struct", "enum", "union", "namespace", "interface"].contains(&it)
                })
    };
    let (start, parent) = (statement.tokens.start, code.heads_above(statement).next());
    let previous = code
        .statements
        .iter()
        .find(|it| it.is_head && it.end == start && it.parent == statement.parent);
    let is_a_tail = previous.is_some_and(|it| {
        code.keyword(it) == "do"
            || is_a_type(it) && code.tokens[start - 1].line == code.line(statement)
    });
    let calls_a_constructor = |at: usize| code.has_at(at, "this (") || code.has_at(at, "super (");
    if is_a_tail || calls_a_constructor(start) {
        false
    } else if statement.is_head {
        !is_a_type(statement) && !calls_a_constructor(statement.tokens.end + 1)
    } else {
        parent.map_or(!code.syntax.needs_semicolons(), |it| !is_a_type(it))
            && ![")", "]", "}", ",", ".", ";", "#", "@", "case", "default"]
                .contains(&code.at(start))
    }
}

/// The places that a statement assigns to. For a head, those are its counters or its parameters.
fn targets(code: &Code, statement: &Statement) -> Vec<Range<usize>> {
    let (tokens, keyword) = (statement.tokens.clone(), code.keyword(statement));
    let names = |holds: &dyn Fn(usize) -> bool| {
        Vec::from_iter(
            tokens.clone().filter(|&at| code.is_variable(at) && holds(at)).map(|at| at..at + 1),
        )
    };
    if code.is_loop(statement) {
        let each = tokens
            .clone()
            .find(|&at| ["in", "of", ":"].contains(&code.at(at)))
            .filter(|_| keyword == "for" && !code.mentions(statement, &[";"]));
        let is_a_name = |at: usize| {
            !["<", "&", "[", "."].contains(&code.at(at + 1))
                && code.at(at + 1) != ">"
                && code.before(at) != "<"
        };
        return names(&|at| {
            each.map_or(["=", "--", "++"].contains(&code.at(at + 1)), |each| {
                at < each && is_a_name(at)
            })
        });
    } else if statement.is_head {
        return parameters(code, statement);
    } else if ["cin", "scanf", "scanf_s", "std"].contains(&keyword)
        && !code.mentions(statement, &["="])
    {
        return names(&|at| {
            [">>", "&"].contains(&code.before(at))
                && [">>", ",", ")", ";"].contains(&code.at(at + 1))
        });
    } else if ["return", "throw", "import", "from", "assert", "using", "typedef", "del"]
        .contains(&keyword)
    {
        return Vec::new();
    }
    let first_end = code.end_of_value(tokens.start);
    let declares = code.syntax != Syntax::Python
        && code.is(tokens.start, Kind::Word)
        && (["let", "const", "var", "auto"].contains(&keyword)
            || !ASSIGNMENTS.contains(&code.at(first_end)) && code.at(first_end) != ",");
    let parts = if code.syntax == Syntax::Python { vec![tokens] } else { code.split(tokens, ",") };
    parts.into_iter().flat_map(|part| assigned(code, part, declares)).collect()
}

/// In `a = b[i] = 0`, `r, c = cell`, `auto [r, c] = cell` or `++count`.
fn assigned(code: &Code, part: Range<usize>, declares: bool) -> Vec<Range<usize>> {
    let is_an_operator = |&at: &usize| {
        ASSIGNMENTS[..5].contains(&code.at(at)) && code.opener(at) == code.opener(part.start)
    };
    let end = match part
        .clone()
        .take_while(|&at| code.at(at) != "lambda")
        .filter(is_an_operator)
        .last()
    {
        Some(operator) => operator,
        None if ["++", "--"].iter().any(|it| {
            [code.at(part.start), code.at(code.end_of_value(part.start))].contains(it)
        }) =>
        {
            part.end
        }
        None => return Vec::new(),
    };
    let is_a_pattern = part.clone().take(4).any(|at| {
        ["[", "{"].contains(&code.at(at))
            && ["auto", "&", "const", "let", "var"].contains(&code.before(at))
    });
    if declares && !is_a_pattern {
        return Vec::from_iter(code.is(end - 1, Kind::Word).then_some(end - 1..end));
    }
    let (mut places, mut at) = (Vec::new(), part.start);
    while at < end && code.at(at) != ":" {
        let is_a_place = code.is_variable(at) || code.has_at(at, "this .");
        places.extend(is_a_place.then(|| at..code.end_of_value(at)));
        at = if is_a_place { code.end_of_value(at) } else { at + 1 };
    }
    places
}

fn parameters(code: &Code, head: &Statement) -> Vec<Range<usize>> {
    let is_the_list = |close: usize| {
        close + 1 == head.tokens.end
            || ["const", "throws", ":", "=>", "->"].contains(&code.at(close + 1))
    };
    let list = head.tokens.clone().filter(|&at| code.at(at) == "(").find_map(|open| {
        Some(open + 1..code.closer(open).filter(|&it| it < head.tokens.end && is_the_list(it))?)
    });
    let is_a_function = ![
        "if",
        "elif",
        "else",
        "switch",
        "catch",
        "except",
        "try",
        "with",
        "class",
        "synchronized",
    ]
    .contains(&code.keyword(head));
    let name = |piece: Range<usize>| match code.syntax.needs_semicolons() {
        true => piece.clone().skip(1).find(|&at| {
            code.is(at, Kind::Word)
                && (at + 1 == piece.end || code.at(at + 1) == "=")
                && code.before(at) != "<"
        }),
        false => Some(piece.start).filter(|&at| code.is(at, Kind::Word) && code.at(at) != "self"),
    };
    list.filter(|_| is_a_function)
        .into_iter()
        .flat_map(|it| code.split(it, ","))
        .filter_map(name)
        .map(|at| at..at + 1)
        .collect()
}

/// A site's target, its expressions, and whether it is a push.
type Noted = (String, Vec<String>, bool);

/// `queue[rear++] = cell` has just written `queue[rear - 1]`.
fn write(code: &Code, place: Range<usize>) -> Option<Noted> {
    let again =
        |tokens: Range<usize>| code.text_of(tokens).replace("[++", "[").replace("++]", " - 1]");
    let opens = place
        .clone()
        .filter(|&at| code.at(at) == "[" && code.opener(at) == code.opener(place.start));
    let indices = opens.filter_map(|open| Some(open + 1..code.closer(open)?));
    let mut expressions = Vec::new();
    for index in indices
        .flat_map(|it| code.split(it, ","))
        .filter(|it| !code.is(it.start, Kind::Quoted) || it.len() > 1)
    {
        expressions.extend(is_pure(code, index.clone()).then(|| code.text_of(index).to_owned()));
    }
    let outside = place.clone().filter(|&at| {
        code.opener(at) == code.opener(place.start) && code.is(at, Kind::Word)
            || code.is(at, Kind::Quoted)
    });
    let is_safe = place.clone().all(|at| {
        code.at(at) == "++" && (code.at(at + 1) == "]" || code.before(at) == "[")
            || is_pure(code, at..at + 1)
    });
    expressions.push(again(place.clone()));
    is_safe
        .then(|| (outside.map(|at| code.at(at)).collect::<Vec<_>>().join("."), expressions, false))
}

/// `queue.push(Node(r, c))` notes `r` and `c`, as making a second node might do anything.
fn pushes(code: &Code, statement: &Statement) -> impl Iterator<Item = Noted> {
    let calls = statement.tokens.clone().filter(|&at| {
        PUSHES.contains(&code.at(at)) && code.opener(at) == code.opener(statement.tokens.start)
    });
    let is_plain = !code.mentions(statement, &["=", "?", "&&", "||", "if", "for", "return", "=>"]);
    calls.filter(move |_| is_plain).filter_map(|call| {
        let mut arguments = code.split(call + 2..code.closer(call + 1)?, ",");
        let is_a_function = code.at(call) == "heappush" && !arguments.is_empty();
        let target = if is_a_function {
            code.text_of(arguments.remove(0))
        } else {
            code.at(call.wrapping_sub(2))
        };
        Some((
            target.to_owned(),
            arguments.into_iter().flat_map(|it| leaves(code, it)).collect(),
            true,
        ))
    })
}

fn leaves(code: &Code, value: Range<usize>) -> Vec<String> {
    let open = code.opener(value.end - 1).filter(|&open| value.contains(&open));
    let is_a_name = |at: usize| {
        code.is(at, Kind::Word)
            || ["::", "<", ">", ",", ".", "[", "]", "(", ")"].contains(&code.at(at))
    };
    let makes_a_value = |&open: &usize| {
        open == value.start
            || code.at(open) != "["
                && (value.start..open).all(is_a_name)
                && !PURE_CALLS.contains(&code.before(open))
    };
    match open.filter(makes_a_value) {
        Some(open) => code
            .split(open + 1..value.end - 1, ",")
            .into_iter()
            .flat_map(|it| leaves(code, it))
            .collect(),
        // A field of a JavaScript object.
        None if code.at(value.start + 1) == ":" => leaves(code, value.start + 2..value.end),
        None => {
            Vec::from_iter(is_pure(code, value.clone()).then(|| code.text_of(value).to_owned()))
        }
    }
}

fn is_pure(code: &Code, mut tokens: Range<usize>) -> bool {
    tokens.all(|at| {
        let is_a_call = code.at(at) == "("
            && (code.is(at.wrapping_sub(1), Kind::Word) || [")", "]"].contains(&code.before(at)));
        !ASSIGNMENTS.contains(&code.at(at))
            && ![":", "new", "...", "for", "{"].contains(&code.at(at))
            && (!is_a_call || PURE_CALLS.contains(&code.before(at)))
    })
}
