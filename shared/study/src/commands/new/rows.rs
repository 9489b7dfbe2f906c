//! A page's examples as rows of the table, checked against the signature.

use super::page::Example;
use crate::course::{Interface, NodeType, Param, Signature, Type, normalize};
use crate::wording::shorten;
use anyhow::{Context, Error, Result, bail, ensure};
use cases::internal::{parse_answer, parse_args};
use serde_json::{Value, json};

const LONGEST_QUOTE: usize = 50;

pub struct Row {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// The rows, and a sentence on each thing that is left out. It fails if no example can be used.
pub fn from_examples(
    examples: &[Example],
    interface: &Interface,
) -> Result<(Vec<Row>, Vec<String>)> {
    if examples.is_empty() {
        return Ok((vec![placeholder(interface)], Vec::new()));
    }
    let (mut rows, mut left_out, mut first_fault) = (Vec::new(), Vec::new(), None);
    for (example, number) in examples.iter().zip(1..) {
        let written = match interface {
            Interface::Method(signature) => in_notation(example, signature),
            Interface::Program => Ok((example.input.clone(), example.output.clone())),
        };
        match written {
            Ok((input, output)) => {
                rows.push(Row { name: format!("example {number}"), input, output })
            }
            Err(cause) => {
                left_out.push(format!("Example {number} is left out: {cause:#}."));
                first_fault = first_fault.or(Some(cause));
            }
        }
    }
    if let (Some(cause), Interface::Method(signature), []) = (first_fault, interface, &rows[..]) {
        bail!("no example of the page fits `{signature}`. In the first, {cause:#}");
    }
    Ok((rows, left_out))
}

fn in_notation(example: &Example, signature: &Signature) -> Result<(String, String)> {
    let input = signature.write_args(&arguments(&example.input, signature)?);
    signature.read_args(&input)?;
    let Ok(mut output) = parse_answer(&example.output) else {
        let output = shorten(&example.output, LONGEST_QUOTE);
        bail!("the output `{output}` is not one value, so LeetCode checks it in a way of its own");
    };
    if let (Type::Linked(NodeType::Tree), Value::Array(places)) = (signature.answer(), &mut output)
    {
        while places.pop_if(|place| place.is_null()).is_some() {}
    }
    signature.answer().check(&output).context("the output")?;
    Ok((input, output.to_string()))
}

/// The page and the code may name a parameter differently. Then only the positions count.
fn arguments(text: &str, signature: &Signature) -> Result<Vec<Value>> {
    let args = parse_args(text).map_err(Error::msg)?;
    let (given, wanted) = (args.len(), signature.params.len());
    ensure!(given == wanted, "the input has {given} value(s), and the method takes {wanted}");
    let named = |param: &Param| {
        let is_its = |name: &String| normalize(name) == normalize(param.label());
        Some(args.iter().find(|(name, _)| name.as_ref().is_some_and(is_its))?.1.clone())
    };
    let by_name: Option<Vec<Value>> = signature.params.iter().map(named).collect();
    Ok(by_name.unwrap_or_else(|| args.into_iter().map(|(_, value)| value).collect()))
}

fn placeholder(interface: &Interface) -> Row {
    let (input, output) = match interface {
        Interface::Method(signature) => {
            let args: Vec<Value> = signature.params.iter().map(|param| sample(&param.ty)).collect();
            (signature.write_args(&args), sample(signature.answer()).to_string())
        }
        Interface::Program => ("1".into(), "1".into()),
    };
    Row { name: "replace this with the judge's example".into(), input, output }
}

fn sample(ty: &Type) -> Value {
    match ty {
        Type::Integer(..) => json!(1),
        Type::Float(_) => json!(1.5),
        Type::Bool => json!(true),
        Type::Char | Type::String => json!("a"),
        Type::Vec(item) => json!([sample(item)]),
        Type::Linked(NodeType::Tree) => json!([1, null, 2]),
        Type::Linked(NodeType::List) => json!([1, 2]),
    }
}
