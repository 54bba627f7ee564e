//! Checks requests against Discord's published OpenAPI document.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use axum::http::Method;
use jsonschema::Validator;
use serde_json::{json, Map, Value};

use super::limits::Checked;

const SCHEMAS: &str = "#/components/schemas/";
const SHOWN_CHARACTERS: usize = 600;

pub struct Schema {
    components: Arc<Value>,
    operations: Vec<Arc<Operation>>,
}

struct Operation {
    method: String,
    template: Vec<String>,
    body: Option<Value>,
    /// Compiled on first use: a bot calls a dozen of some 200 operations.
    validator: OnceLock<Checked<Validator>>,
}

impl Schema {
    pub fn load(file: &Path) -> Result<Self> {
        let read = || anyhow::Ok(serde_json::from_slice::<Value>(&std::fs::read(file)?)?);
        let mut document =
            read().with_context(|| format!("cannot read Discord's OpenAPI document {}", file.display()))?;
        let paths =
            document["paths"].as_object().with_context(|| format!("{} is not an OpenAPI document", file.display()))?;
        let mut operations = Vec::new();
        for (path, methods) in paths {
            for (method, operation) in methods.as_object().into_iter().flatten() {
                operations.push(Arc::new(Operation {
                    method: method.to_uppercase(),
                    template: path.split('/').skip(1).map(String::from).collect(),
                    body: operation.pointer("/requestBody/content/application~1json/schema").cloned(),
                    validator: OnceLock::new(),
                }));
            }
        }
        // A literal such as `@me` wins over a parameter.
        operations.sort_by_key(|operation| operation.template.iter().filter(|part| part.starts_with('{')).count());
        let components = document.pointer_mut("/components/schemas").map(Value::take).unwrap_or_default();
        Ok(Self { components: Arc::new(components), operations })
    }

    pub async fn check(&self, method: &Method, parts: &[&str], body: &Value) -> Checked {
        let matches = |operation: &&Arc<Operation>| {
            operation.method == method.as_str()
                && operation.template.len() == parts.len()
                && operation.template.iter().zip(parts).all(|(wanted, part)| wanted == part || wanted.starts_with('{'))
        };
        let operation = self.operations.iter().find(matches).ok_or("the OpenAPI document has no such operation")?;
        let (operation, components, body) = (operation.clone(), self.components.clone(), body.clone());
        tokio::task::spawn_blocking(move || operation.check(&components, &body))
            .await
            .map_err(|error| error.to_string())?
    }
}

impl Operation {
    fn check(&self, components: &Value, body: &Value) -> Checked {
        let Some(schema) = &self.body else { return Ok(()) };
        let compile = || {
            let mut used = Map::new();
            gather(schema, components, &mut used);
            let root = json!({"allOf": [schema], "components": {"schemas": used}});
            jsonschema::draft202012::new(&root).map_err(|error| format!("its schema does not compile: {error}"))
        };
        let validator = self.validator.get_or_init(compile).as_ref().map_err(String::clone)?;
        if validator.is_valid(body) {
            return Ok(());
        }
        validator.validate(body).map_err(|error| {
            let reason: String = error.to_string().chars().take(SHOWN_CHARACTERS).collect();
            format!("the OpenAPI schema rejects `{}`: {reason}", error.instance_path)
        })
    }
}

/// Collects the components that a schema refers to; compiling the whole document takes seconds.
fn gather(schema: &Value, components: &Value, used: &mut Map<String, Value>) {
    match schema {
        Value::String(reference) => {
            if let Some(name) = reference.strip_prefix(SCHEMAS).filter(|name| !used.contains_key(*name)) {
                used.insert(name.into(), components[name].clone());
                gather(&components[name], components, used);
            }
        }
        Value::Array(parts) => parts.iter().for_each(|part| gather(part, components, used)),
        Value::Object(parts) => parts.values().for_each(|part| gather(part, components, used)),
        _ => {}
    }
}
