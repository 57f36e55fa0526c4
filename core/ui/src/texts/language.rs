//! A language: one folder of the catalogue.

use std::fmt::{self, Debug};
use std::path::Path;
use std::sync::{LazyLock, OnceLock, RwLock};
use std::{fs, io};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::catalogue::LOCALES;
use super::functions;
use super::message::Message;
use sobremesa::host::sort_by_key;

/// English comes first.
static LANGUAGES: LazyLock<RwLock<Vec<Language>>> = LazyLock::new(|| {
    let mut all: Vec<_> = LOCALES.iter().map(|(code, files)| Language::new(code, files)).collect();
    sort_by_key(&mut all, |language| language.code() != "en");
    RwLock::new(all)
});

#[derive(Clone, Copy)]
pub struct Language(&'static Locale);

struct Locale {
    code: &'static str,
    files: &'static [&'static str],
    /// The files are parsed when the language is first spoken.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    fn new(code: &'static str, files: &'static [&'static str]) -> Self {
        Self(Box::leak(Box::new(Locale { code, files, bundle: OnceLock::new() })))
    }

    pub fn all() -> Vec<Self> {
        LANGUAGES.read().expect("nothing panics while it is held").clone()
    }

    pub fn english() -> Self {
        Self::all()[0]
    }

    pub fn with_code(code: &str) -> Option<Self> {
        Self::all().into_iter().find(|language| language.code() == code)
    }

    /// Adds the language of a folder that the build did not have, to try it. Nothing checks it.
    pub fn try_out(folder: &Path) -> io::Result<Self> {
        let read =
            |entry: io::Result<fs::DirEntry>| Ok(&*fs::read_to_string(entry?.path())?.leak());
        let files = fs::read_dir(folder)?.map(read).collect::<io::Result<Vec<_>>>()?;
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let language = Self::new(code.leak(), files.leak());
        LANGUAGES.write().expect("nothing panics while it is held").push(language);
        Ok(language)
    }

    /// The name of its folder, such as `es`.
    pub const fn code(self) -> &'static str {
        self.0.code
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        self.0.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals and spreadsheets would show the marks that isolate an argument.
            bundle.set_use_isolating(false);
            bundle.add_function("BEGINS", functions::begins).expect("its name is new");
            bundle.add_function("NUMBER", functions::number).expect("its name is new");
            for &file in self.0.files {
                let resource = FluentResource::try_new(file.into());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
            }
            bundle
        })
    }

    /// A message from another version may have an id that is not known here, and is then that id.
    pub fn say(self, message: &Message) -> String {
        let (id, arguments) = match message {
            Message::Verbatim(text) => return text.clone(),
            Message::Number(number) => return number.to_string(),
            Message::Entry { id, arguments } => (id, arguments),
        };
        let Some(pattern) = self.bundle().get_message(id).and_then(|entry| entry.value()) else {
            return id.to_string();
        };
        let value = |argument: &Message| match argument {
            Message::Number(number) => FluentValue::from(*number),
            _ => self.say(argument).into(),
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, it)| (&**name, value(it))).collect();
        self.bundle().format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}

impl Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Language {}
