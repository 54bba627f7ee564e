//! The arguments that a sentence takes. The test of the translations uses this too.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};

/// Without the currency, which every sentence is given.
pub fn arguments<'a>(sentence: &Message<&'a str>) -> BTreeSet<&'a str> {
    sentence.value.iter().flat_map(in_pattern).filter(|name| !["currency", "Currency"].contains(name)).collect()
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => in_expression(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| in_pattern(&variant.value)).chain(in_expression(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a>(expression: &InlineExpression<&'a str>) -> Vec<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => vec![id.name],
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_expression).collect()
        }
        _ => Vec::new(),
    }
}
