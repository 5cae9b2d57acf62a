//! Joins the Fluent files, and lists each message's arguments so that the compiler can check every use.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser;

const FOLDER: &str = "messages/en";
const TRANSLATIONS: [&str; 5] = ["es", "pt-BR", "fr", "de", "ru"];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What an argument must be. The names are those of the constants in `messages::catalog`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Any,
    Number,
    Name,
}

type Arguments = BTreeMap<String, Kind>;

pub fn bake(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=messages");
    let mut catalog = BTreeMap::new();
    fs::write(out.join("en.ftl"), join(FOLDER, &mut catalog)?)?;
    // Lessons' messages are named by data, so the compiler has no use for them.
    let mut english = catalog.clone();
    fs::write(out.join("en-lessons.ftl"), join(&format!("{FOLDER}/lessons"), &mut english)?)?;
    for tag in TRANSLATIONS {
        let mut own = BTreeMap::new();
        let joined = join(&format!("messages/{tag}"), &mut own)?
            + &join(&format!("messages/{tag}/lessons"), &mut own)?;
        compare(&own, &english).map_err(|cause| format!("messages/{tag}: {cause}"))?;
        fs::write(out.join(format!("{tag}.ftl")), joined)?;
    }
    let mut table = String::from("&[");
    for (id, arguments) in catalog {
        write!(table, "({id:?}, &[")?;
        for (name, kind) in arguments {
            write!(table, "({name:?}, {}),", ["ANY", "NUMBER", "NAME"][kind as usize])?;
        }
        table += "]),\n";
    }
    Ok(fs::write(out.join("catalog.rs"), table + "]")?)
}

/// A translation has every message, and uses only the arguments that the game gives it.
fn compare(own: &BTreeMap<String, Arguments>, english: &BTreeMap<String, Arguments>) -> Result<(), String> {
    if let Some(id) = english.keys().find(|id| !own.contains_key(*id)) {
        return Err(format!("{id} is missing"));
    }
    for (id, arguments) in own {
        let given = english.get(id).ok_or(format!("{id} is not in English"))?;
        let is_wrong = |(name, kind): &(&String, &Kind)| {
            given.get(*name).is_none_or(|known| (*known == Kind::Name) != (**kind == Kind::Name))
        };
        if let Some((name, _)) = arguments.iter().find(is_wrong) {
            return Err(format!("{id} is not given ${name} as it uses it"));
        }
    }
    Ok(())
}

fn join(folder: &str, catalog: &mut BTreeMap<String, Arguments>) -> Result<String, Box<dyn Error>> {
    let mut joined = String::new();
    for path in crate::files(folder, "ftl")? {
        let source = fs::read_to_string(&path)?;
        read(&source, catalog).map_err(|cause| format!("{}: {cause}", path.display()))?;
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            // One space of indent is enough, and the text is part of a download.
            writeln!(joined, "{}{}", if line.starts_with(' ') { " " } else { "" }, line.trim())?;
        }
    }
    Ok(joined)
}

fn read(source: &str, catalog: &mut BTreeMap<String, Arguments>) -> Result<(), String> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        format!("line {}: {}", source[..errors[0].pos.start].matches('\n').count() + 1, errors[0])
    })?;
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut arguments) = (message.id.name, Arguments::new());
        let pattern = message.value.as_ref().ok_or(format!("{id} has no text"))?;
        note_pattern(pattern, &mut arguments).map_err(|cause| format!("{id} {cause}"))?;
        if catalog.insert(id.to_owned(), arguments).is_some() {
            return Err(format!("{id} is defined twice"));
        }
    }
    Ok(())
}

fn note_pattern(pattern: &Pattern<&str>, arguments: &mut Arguments) -> Result<(), String> {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                note_inline(inline, Kind::Any, arguments)?
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let counts = variants.iter().all(|variant| match variant.key {
                    VariantKey::Identifier { name } => PLURALS.contains(&name),
                    VariantKey::NumberLiteral { .. } => true,
                });
                note_inline(selector, if counts { Kind::Number } else { Kind::Name }, arguments)?;
                variants.iter().try_for_each(|variant| note_pattern(&variant.value, arguments))?;
            }
        }
    }
    Ok(())
}

fn note_inline(inline: &InlineExpression<&str>, kind: Kind, arguments: &mut Arguments) -> Result<(), String> {
    match inline {
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Ok(()),
        InlineExpression::VariableReference { id } => {
            let known = arguments.entry(id.name.to_owned()).or_insert(kind);
            *known = kind.max(*known);
            Ok(())
        }
        InlineExpression::FunctionReference { id, arguments: call } => {
            let kind = match id.name {
                "NUMBER" => Kind::Number,
                "NAME" => Kind::Name,
                other => return Err(format!("calls {other}, but there are only NUMBER and NAME")),
            };
            call.positional.iter().try_for_each(|inline| note_inline(inline, kind, arguments))
        }
        _ => Err("is spliced from other messages; write it as a whole sentence".to_owned()),
    }
}
