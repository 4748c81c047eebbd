//! The languages that are compiled into the program. Each is parsed when it is first used.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use super::catalogue::Catalogue;
use super::syntax::{Variables, variables_by_id};
use crate::fluent::FluentFile;

/// The code and the Fluent source of each language.
const SOURCES: [(&str, &str); 7] = [
    ("en", include_str!("en.ftl")),
    ("zh", include_str!("zh.ftl")),
    ("es", include_str!("es.ftl")),
    ("fr", include_str!("fr.ftl")),
    ("de", include_str!("de.ftl")),
    ("ru", include_str!("ru.ftl")),
    ("ar", include_str!("ar.ftl")),
];

/// The index of English in [`SOURCES`].
const ENGLISH: usize = 0;

/// The id of every message that the program uses, and the variables that it gives to each. The
/// English catalogue defines these.
pub static MESSAGES: LazyLock<BTreeMap<String, Variables>> =
    LazyLock::new(|| variables_by_id(&FluentFile::parse(SOURCES[ENGLISH].1)));

/// The codes of the languages.
pub fn codes() -> [&'static str; SOURCES.len()] {
    SOURCES.map(|(code, _)| code)
}

/// The catalogue with a code, in any letter case.
pub fn find(code: &str) -> Option<&'static Arc<Catalogue>> {
    codes().iter().position(|known| code.eq_ignore_ascii_case(known)).map(catalogue)
}

pub fn english() -> &'static Arc<Catalogue> {
    catalogue(ENGLISH)
}

fn catalogue(index: usize) -> &'static Arc<Catalogue> {
    static PARSED: [OnceLock<Arc<Catalogue>>; SOURCES.len()] = [const { OnceLock::new() }; _];
    let (code, source) = SOURCES[index];
    PARSED[index].get_or_init(|| Arc::new(Catalogue::new(&FluentFile::parse(source), code)))
}

#[cfg(test)]
mod tests {
    use fluent_bundle::FluentArgs;

    use super::*;
    use crate::fluent::Count;
    use crate::language::user_file;

    #[test]
    fn every_catalogue_is_complete() {
        assert!(MESSAGES.len() > 200 && MESSAGES["rows"].len() == 3);
        for (code, source) in SOURCES {
            let (catalogue, file) = user_file::read(source.into(), "").unwrap();
            assert_eq!(file.flaws, [""; 0]);
            assert_eq!(catalogue.code.to_string(), code);
            assert_eq!(variables_by_id(&FluentFile::parse(source)), *MESSAGES, "{code}");
            for (id, names) in &*MESSAGES {
                for count in [0, 1, 2, 3, 11, 21, 100].map(|count| Count::new(count, None)) {
                    let given: FluentArgs = names.iter().map(|name| (&**name, count)).collect();
                    assert!(catalogue.messages.format(id, &given).is_some(), "{code}: {id}");
                }
            }
        }
    }
}
