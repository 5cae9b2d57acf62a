//! A save as the first release left it in a folder or in a browser.

use std::collections::BTreeMap;

/// The name and text of each file that holds the parts of this export.
pub fn files(export: &str) -> Vec<(String, String)> {
    let mut parts = BTreeMap::<&str, String>::new();
    for (name, line) in export.lines().skip(1).filter_map(|line| line.split_once(' ')) {
        parts.entry(name).or_default().extend([line, if name.starts_with("games") { "\n" } else { "" }]);
    }
    let copies = parts
        .into_iter()
        .flat_map(|(name, body)| ["save", "spare"].map(|copy| (format!("{name}.{copy}"), sealed(&body))));
    copies.chain([("revision".to_owned(), format!("{:020}", 7))]).collect()
}

/// `body` under the header of format 1.
pub fn sealed(body: &str) -> String {
    sealed_as(1, body)
}

/// Every format has the same header.
pub fn sealed_as(version: u32, body: &str) -> String {
    format!(
        "gachamate-save {version} {:08x}\n{body}",
        crc32fast::hash(format!("{version}\n{body}").as_bytes())
    )
}
