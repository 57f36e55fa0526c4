//! One language's folder, and what each of its messages depends on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

const FUNCTIONS: [&str; 2] = ["BEGINS", "NUMBER"];
/// Each language has those that its grammar needs.
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub arguments: BTreeSet<String>,
    /// The other messages that it takes in.
    pub parts: BTreeSet<String>,
    /// The keys of its variants, plural forms aside.
    pub cases: BTreeSet<String>,
    pub has_variants: bool,
}

#[derive(Debug)]
pub struct Message {
    /// The name of its file, without the extension.
    pub file: String,
    pub needs: Needs,
}

#[derive(Debug, Default)]
pub struct Folder {
    pub files: Vec<PathBuf>,
    pub messages: BTreeMap<String, Message>,
    /// What could not be read.
    pub faults: Vec<String>,
}

pub fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let paths: BTreeSet<_> = paths.collect::<io::Result<_>>()?;
    Ok(paths.into_iter().filter(|path| !name_of(path).starts_with('.')).collect())
}

pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression } => self.add_expression(expression),
        })
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.add_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.has_variants = true;
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            self.cases.extend((!PLURAL_FORMS.contains(&key)).then(|| key.into()));
            self.add_pattern(&variant.value)?;
        }
        self.add_inline(selector)
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) -> Result<(), String> {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::Placeable { expression } => self.add_expression(expression)?,
            InlineExpression::MessageReference { id, attribute: None } => {
                self.parts.insert(id.name.into());
            }
            InlineExpression::FunctionReference { id, arguments }
                if FUNCTIONS.contains(&id.name) =>
            {
                arguments.positional.iter().try_for_each(|argument| self.add_inline(argument))?;
            }
            _ => return Err(format!("may use only arguments, messages and {FUNCTIONS:?}")),
        }
        Ok(())
    }
}

impl Folder {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut folder = Self::default();
        for path in sorted_entries(path)? {
            if path.extension().is_some_and(|extension| extension == "ftl") {
                folder.add_file(&name_of(&path), &fs::read_to_string(&path)?);
                folder.files.push(path);
            }
        }
        Ok(folder)
    }

    fn add_file(&mut self, file: &str, source: &str) {
        // What cannot be parsed comes back as junk.
        for entry in parser::parse_runtime(source).unwrap_or_else(|(parsed, _)| parsed).body {
            let added = match entry {
                Entry::Message(message) if message.attributes.is_empty() => {
                    let id = message.id.name;
                    let added = message.value.map_or(Ok(()), |it| self.add_message(file, id, &it));
                    added.map_err(|why| format!("{id} {why}"))
                }
                Entry::Junk { content } => Err(format!("this is not Fluent: {content:?}")),
                _ => Err("terms and attributes are not used here".into()),
            };
            self.faults.extend(added.err().map(|why| format!("{file}.ftl: {why}")));
        }
    }

    fn add_message(&mut self, file: &str, id: &str, pattern: &Pattern<&str>) -> Result<(), String> {
        let mut needs = Needs::default();
        needs.add_pattern(pattern)?;
        match self.messages.insert(id.into(), Message { file: file.into(), needs }) {
            Some(_) => Err("is there twice".into()),
            None => Ok(()),
        }
    }

    /// What a message needs, with all that its parts do.
    pub fn needs_of(&self, id: &str) -> Needs {
        let (mut all, mut waiting) = (Needs::default(), vec![id]);
        while let Some(id) = waiting.pop() {
            let Some(Message { needs, .. }) = self.messages.get(id) else { continue };
            all.arguments.extend(needs.arguments.clone());
            all.cases.extend(needs.cases.clone());
            all.has_variants |= needs.has_variants;
            let new_parts = needs.parts.iter().filter(|&part| all.parts.insert(part.clone()));
            waiting.extend(new_parts.map(String::as_str));
        }
        all
    }
}
