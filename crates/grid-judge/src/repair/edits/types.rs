//! Another type in the place of one: a wider one, a reference, or a number for text.

use super::Kind::{Comparison, Idiom, LargerInfinity, WiderProduct, WiderType};
use super::cells::copied_by;
use super::{Editor, is_written};
use crate::source::{Form, Node, Splice, Syntax, Variable};

impl<'a> Editor<'a> {
    pub(super) fn types(&mut self) {
        let types: Vec<Node> = self.code.nodes().filter(|&node| wider(node).is_some()).collect();
        for &narrow in &types {
            // A type of 8 or 16 bits is a small infinity by another name, unless it is for text.
            let is_tiny = matches!(wider(narrow), Some("int" | "i32" | "Int32Array"));
            let declared = self.declared_with(narrow);
            let holds_sums = declared.iter().any(|&variable| self.holds_sums(variable));
            let kind = match is_tiny {
                true if narrow.text().ends_with("char") && !holds_sums => LargerInfinity,
                true => Idiom,
                false => WiderType,
            };
            let is_the_same = |other: &&Node| other.text() == narrow.text();
            let same: Vec<Node> = types.iter().filter(is_the_same).copied().collect();
            let is_a_counter = declared.iter().any(|variable| variable.scope.is_a_loop());
            if !is_a_counter && (is_tiny || !declared.is_empty()) {
                let is_related =
                    |other: &&Node| **other == narrow || self.gives(**other, &declared);
                let related: Vec<Node> = same.iter().filter(is_related).copied().collect();
                self.add(kind, self.widened(&related));
            }
            // Java takes no `long` as an index.
            if same[0] == narrow && (is_tiny || self.code.syntax != Syntax::Java) {
                self.add(WiderType, self.widened(&same));
            }
        }
        self.wider_products();
        self.numbers_for_text();
        self.references_for_copies();
    }

    fn holds_sums(&self, variable: Variable<'a>) -> bool {
        let mut values = self.values_put_in(variable.text()).into_iter();
        self.is_counted(variable) || values.any(|value| value.operands_of(&["+"]).is_some())
    }

    /// What a C++ function writes to a parameter is lost, unless that is a reference.
    fn references_for_copies(&mut self) {
        if self.code.syntax != Syntax::C {
            return;
        }
        for function in self.code.functions() {
            for &parameter in &function.parameters {
                let is_a_copy =
                    parameter.parent().is_some_and(|it| it.kind() == "parameter_declaration");
                let mut targets = function.body.descendants().filter(|&node| is_written(node));
                if is_a_copy && targets.any(|target| first_word(target) == parameter.text()) {
                    self.replace(Idiom, parameter, format!("&{}", parameter.text()));
                }
            }
        }
    }

    /// JavaScript's `+` joins a word of the input that was stored as it is.
    fn numbers_for_text(&mut self) {
        if self.code.syntax != Syntax::JavaScript {
            return;
        }
        for node in self.code.nodes() {
            let stored = match node.form() {
                Form::Assign { value, .. } | Form::Declare { value: Some(value), .. } => {
                    Some(value)
                }
                Form::Call(call) => call.as_push().and_then(|mut push| push.items.pop()),
                _ => None,
            };
            if let Some(value) = stored.filter(|value| value.as_place().is_some()) {
                // It is better made a number where it is put away than wherever it is used.
                let is_put_away =
                    copied_by(node).is_some_and(|[target, _]| !matches!(target.form(), Form::Name));
                let kind = if is_put_away { Idiom } else { Comparison };
                self.replace(kind, value, format!("Number({})", value.text()));
            }
        }
    }

    /// `a * b` overflows before it is put into a variable, which may be too narrow as well.
    fn wider_products(&mut self) {
        let one = match self.code.syntax {
            Syntax::C => "1LL",
            Syntax::Java => "1L",
            _ => return,
        };
        for node in self.code.nodes().filter(|node| node.operands_of(&["*"]).is_some()) {
            let is_wide = node.text().starts_with(one);
            let product = (!is_wide).then(|| node.replace(format!("{one} * {}", node.text())));
            let target = target_of(node).and_then(|target| self.variables.of(target));
            if let Some(narrow) = target.and_then(|variable| variable.declared_type())
                && narrow.text() == "int"
            {
                let variable = self.widened(&[narrow]);
                self.add(WiderProduct, variable.into_iter().chain(product.clone()));
            }
            self.add(WiderProduct, product);
        }
    }

    fn declared_with(&self, written_type: Node) -> Vec<Variable<'a>> {
        let has_it = |variable: &Variable| {
            variable.declared_type().is_some_and(|declared| declared.contains(written_type))
        };
        self.variables.all().filter(has_it).collect()
    }

    /// Whether this type is in a value that one of the variables is given, as in `a = new short[n]`.
    fn gives(&self, written_type: Node, variables: &[Variable]) -> bool {
        let target = target_of(written_type).and_then(Node::as_place);
        target.is_some_and(|place| variables.iter().any(|variable| variable.text() == place.name))
    }

    fn widened(&self, types: &[Node]) -> Vec<Splice> {
        let widen = |&narrow: &Node| Some(narrow.replace(wider(narrow)?));
        let mut splices: Vec<Splice> = types.iter().filter_map(widen).collect();
        if splices.iter().any(|splice| splice.text == "long long") {
            let variables = types.iter().flat_map(|&narrow| self.declared_with(narrow));
            let names: Vec<&str> = variables.map(|variable| variable.text()).collect();
            splices.extend(self.formats_for(&names));
        }
        splices
    }

    /// C's `%d` has to become `%lld` along with its variable.
    fn formats_for(&self, names: &[&str]) -> Vec<Splice> {
        let mut splices = Vec::new();
        for call in self.code.calls().filter(|call| ["scanf", "printf"].contains(&call.name)) {
            let Some((format, values)) = call.arguments.split_first() else { continue };
            for ((at, _), value) in format.text().match_indices('%').zip(values) {
                let is_wide = value.as_place().is_some_and(|place| names.contains(&place.name));
                if is_wide && format.text()[at..].starts_with("%d") {
                    splices.push(Splice::insert(format.bytes().start + at + 1, "ll"));
                }
            }
        }
        splices
    }
}

/// What gets the value that this node is a part of.
fn target_of(part: Node<'_>) -> Option<Node<'_>> {
    part.ancestors().find_map(|outer| match outer.form() {
        Form::Assign { target, .. } | Form::Declare { target, .. } => Some(target),
        _ => None,
    })
}

/// The `shark` of `shark.size` or `shark[0]`.
fn first_word(place: Node<'_>) -> &str {
    place.descendants().find(|node| node.children().is_empty()).unwrap_or(place).text()
}

/// The next wider type, if this node is a type that has one.
fn wider(node: Node) -> Option<&'static str> {
    let parent = node.parent()?;
    let is_mains = || parent.as_function().is_some_and(|it| it.name == Some("main"));
    let is_a_part = parent.kind() == "sized_type_specifier";
    Some(match (node.syntax(), node.text()) {
        (Syntax::C, "short" | "short int" | "unsigned short" | "char" | "unsigned char")
        | (Syntax::C, "signed char" | "int8_t" | "uint8_t" | "int16_t" | "uint16_t")
            if !is_a_part =>
        {
            "int"
        }
        (Syntax::C, "int") if !is_a_part && !is_mains() => "long long",
        (Syntax::Java, "byte" | "short" | "char") => "int",
        (Syntax::Java, "int") => "long",
        (Syntax::JavaScript, "Int8Array" | "Uint8Array" | "Int16Array" | "Uint16Array") => {
            "Int32Array"
        }
        (Syntax::JavaScript, "Int32Array" | "Uint32Array") => "Float64Array",
        (Syntax::Rust, "i8" | "u8" | "i16" | "u16") => "i32",
        (Syntax::Rust, "i32") => "i64",
        (Syntax::Rust, "u32") => "u64",
        _ => return None,
    })
}
