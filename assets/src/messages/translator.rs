//! Puts messages and numbers into the current language.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use unic_langid::LanguageIdentifier;

use super::catalog::NUMBER;
use super::{Argument, Language};
use crate::packs::Pack;

/// Far more than any one screen shows.
const MOST_REMEMBERED: usize = 2_000;

thread_local! {
    // One for each thread, so that tests can speak different languages side by side.
    static CURRENT: RefCell<Translator> = RefCell::new(Translator::new(Language::default()));
}

struct Translator {
    bundle: FluentBundle<FluentResource>,
    language: Language,
    has_lessons: bool,
    grouped: DecimalFormatter,
    ungrouped: DecimalFormatter,
    /// Texts by their id and arguments, since a screen asks for the same ones several times a frame.
    remembered: RefCell<HashMap<Vec<u8>, String>>,
}

impl Translator {
    fn new(language: Language) -> Translator {
        let tag: LanguageIdentifier = language.tag().parse().expect("the tag is well formed");
        let resource = FluentResource::try_new(language.source().to_owned()).expect("the build parsed it");
        let mut bundle = FluentBundle::new(vec![tag]);
        bundle.add_resource_overriding(resource);
        // The marks that set arguments apart matter only in right-to-left text, and the typeface lacks them.
        bundle.set_use_isolating(false);
        bundle.set_transform(language.transform());
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => CURRENT.with_borrow(|current| current.digits(number)),
            _ => None,
        }));
        bundle.add_builtins().and(bundle.add_function("NAME", name)).expect("no message has these ids");

        let locale: Locale = language.tag().parse().expect("the tag is well formed");
        let [grouped, ungrouped] = [GroupingStrategy::Auto, GroupingStrategy::Never].map(|grouping| {
            DecimalFormatter::try_new((&locale).into(), grouping.into()).expect("every locale has a fallback")
        });
        Translator {
            bundle,
            language,
            has_lessons: language.pack().is_some(),
            grouped,
            ungrouped,
            remembered: RefCell::default(),
        }
    }

    fn recall(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        let mut key = Vec::with_capacity(96);
        key.extend(id.bytes());
        for (name, value) in arguments {
            // No text holds these two bytes.
            key.push(0xFF);
            key.extend(name.bytes());
            match value {
                FluentValue::Number(number) => {
                    key.extend([0xFE].into_iter().chain(number.value.to_le_bytes()))
                }
                FluentValue::String(text) => key.extend([0xFF].into_iter().chain(text.bytes())),
                _ => {}
            }
        }
        if let Some(text) = self.remembered.borrow().get(&key) {
            return Some(text.clone());
        }
        let text = self.text(id, None, Some(&arguments.iter().cloned().collect()))?;
        let mut remembered = self.remembered.borrow_mut();
        if remembered.len() >= MOST_REMEMBERED {
            remembered.clear();
        }
        remembered.insert(key, text.clone());
        Some(text)
    }

    /// `form` names an attribute, which stands in for the text where the message has it.
    fn text(&self, id: &str, form: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = form.and_then(|form| message.get_attribute(form)).map(|form| form.value());
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern.or(message.value())?, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }

    fn digits(&self, number: &FluentNumber) -> Option<String> {
        let least = number.options.minimum_fraction_digits.unwrap_or(0);
        let most = number.options.maximum_fraction_digits.unwrap_or(3).max(least);
        let mut decimal: Decimal = format!("{:.most$}", number.value).parse().ok()?;
        decimal.absolute.pad_end(-(least as i16));
        let formatter = if number.options.use_grouping { &self.grouped } else { &self.ungrouped };
        Some(formatter.format(&decimal).to_string())
    }
}

/// `NAME($piece, form: "plural")`: the message `name-knight`, in that form.
fn name<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(id)] = positional else { return FluentValue::Error };
    let form = match named.get("form") {
        Some(FluentValue::String(form)) => Some(form.as_ref()),
        _ => None,
    };
    CURRENT.with_borrow(|current| current.text(&format!("name-{id}"), form, None)).into()
}

/// Changes the language of all that this thread puts into words from now on. Its pack must have come.
pub fn set_language(language: Language) {
    CURRENT.set(Translator::new(language));
}

/// The language that this thread speaks.
pub fn language() -> Language {
    CURRENT.with_borrow(|current| current.language)
}

#[doc(hidden)]
pub fn format(id: &str, arguments: &[(&str, FluentValue)]) -> String {
    let text =
        CURRENT.with_borrow(|current| current.recall(id, arguments)).expect("the build checked the id");
    super::recording::note(id, &text);
    text
}

/// The text of a message whose id comes from data, if there is one. It must take no arguments.
///
/// One of [`Pack::Lessons`] is not there until that has come.
pub fn named(id: &str) -> Option<String> {
    CURRENT.with_borrow_mut(|current| {
        if !current.has_lessons && Pack::Lessons.bytes().is_some() {
            let lessons =
                FluentResource::try_new(Pack::Lessons.text().to_owned()).expect("the build parsed it");
            current.bundle.add_resource_overriding(lessons);
            current.has_lessons = true;
        }
    });
    CURRENT.with_borrow(|current| current.recall(id, &[])).inspect(|text| super::recording::note(id, text))
}

/// A number on its own, as the current language writes it: 1,600.
pub fn number(number: impl Argument<NUMBER>) -> String {
    crate::tr!("number", number = number)
}
