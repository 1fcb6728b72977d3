//! Reading word lists as people have them: bytes to text, then text to entries.

mod detect;
mod encoding;
mod fields;
mod header;
mod json;
mod layout;
mod report;
mod source;

pub(super) use encoding::named as encoding_named;
pub use layout::Layout;
pub(super) use report::Reason;
pub use report::{ListReport, Skipped};
pub(super) use source::{MAX_BYTES, read_all, too_large};

use crate::error::Result;

/// Offers each entry of a list to `admit`, which keeps it or says why not.
pub(super) fn parse(
    bytes: Vec<u8>,
    encoding: Option<&'static encoding_rs::Encoding>,
    layout: Option<Layout>,
    mut admit: impl FnMut(&str) -> std::result::Result<(), Reason>,
) -> Result<ListReport> {
    let (text, encoding) = encoding::decode(bytes, encoding);
    let text = text.trim_start_matches(['\u{feff}', ' ', '\r', '\n']);
    let mut report = ListReport {
        encoding: encoding.name(),
        layout: Layout::Json,
        kept: 0,
        skipped: Vec::new(),
    };
    let mut offer = |report: &mut ListReport, entry: &str| match admit(entry) {
        Ok(()) => report.kept += 1,
        Err(reason) => report.skip(reason, entry),
    };
    let (comments, rest) = json::split_comments(text);
    if layout.map_or_else(|| json::looks_like(rest), |layout| layout == Layout::Json) {
        comments.trim().lines().for_each(|line| report.skip(Reason::Comment, line));
        json::read(rest, &mut |entry| offer(&mut report, entry.trim()))?;
        return Ok(report);
    }
    let plan = detect::plan(text, layout)?;
    report.layout = plan.layout;
    let mut headers = plan.headers;
    for line in fields::lines(text).filter(|line| !fields::bare(line).is_empty()) {
        if fields::is_comment(line) {
            report.skip(Reason::Comment, line);
        } else if headers > 0 {
            headers -= 1;
            report.skip(Reason::Header, line);
        } else {
            plan.entries(line, |entry| offer(&mut report, entry));
        }
    }
    Ok(report)
}
