//! Dates, as people and other generators write them.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveTime};

/// With the offset that it was written in, so that its day is the author's.
pub type Date = DateTime<FixedOffset>;

/// A cause and a remedy.
type Refusal = (String, String);

/// `%B` takes a month's name, whole or cut to three letters, in any letter case.
const DAYS: [&str; 8] =
    ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %B %Y", "%B %d %Y", "%d-%B-%Y", "%Y %B %d", "%Y%m%d"];
const TIMES: [&str; 5] = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S%.f", "%H:%M", "%H.%M"];

/// Hours east of Greenwich.
#[rustfmt::skip]
const ZONES: [(&str, i32); 16] = [
    ("", 0), ("z", 0), ("utc", 0), ("gmt", 0), ("bst", 1), ("cet", 1), ("cest", 2), ("jst", 9),
    ("est", -5), ("edt", -4), ("cst", -6), ("cdt", -5), ("mst", -7), ("mdt", -6), ("pst", -8), ("pdt", -7),
];

/// A date without a time is at midnight, and a time without a zone is in UTC.
pub fn parse(written: &str) -> Result<Date, Refusal> {
    let text = tidied(written);
    let readings = |formats: &[&str]| -> Vec<Date> {
        formats.iter().filter_map(|format| with_day_as(format, &text)).collect()
    };
    if let Some(date) = DAYS.iter().find_map(|format| with_day_as(format, &text)) {
        return Ok(date);
    }
    let day_first = readings(&["%d/%m/%Y", "%d-%m-%Y", "%d.%m.%Y"]);
    let month_first = readings(&["%m/%d/%Y", "%m-%d-%Y", "%m.%d.%Y"]);
    match (day_first.first(), month_first.first()) {
        (Some(one), Some(other)) if one != other => Err((
            format!("the date `{written}` could have its day or its month first"),
            format!("write {} or {}", one.date_naive(), other.date_naive()),
        )),
        (Some(&date), _) | (_, Some(&date)) => Ok(date),
        _ => Err((
            format!("`{written}` is not a date"),
            "write it like 2024-05-31, 31 May 2024 or 2024-05-31 18:30 +02:00".to_owned(),
        )),
    }
}

/// The date that starts a name such as `2024-05-31-first-light`, and the rest of the name.
pub fn starting(name: &str) -> Option<(Date, &str)> {
    let (day, rest) = NaiveDate::parse_and_remainder(name, "%Y-%m-%d").ok()?;
    let is_whole = day.year() >= 1000 && !rest.starts_with(char::is_alphanumeric);
    let date = day.and_time(NaiveTime::MIN).and_utc().fixed_offset();
    is_whole.then(|| (date, rest.trim_start_matches(['-', '_', ' ', '.'])))
}

/// Without what says nothing: commas, a weekday, the `th` of `5th`, and words such as `at`.
fn tidied(written: &str) -> String {
    let written = written.to_lowercase();
    let words = written.split(|c: char| c.is_whitespace() || c == ',').filter_map(|word| {
        let word = word.trim_end_matches('.');
        let number = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        match word {
            "" | "at" | "of" | "the" => None,
            "sept" => Some("sep"),
            _ if word.parse::<chrono::Weekday>().is_ok() => None,
            _ => number.filter(|it| it.parse::<u8>().is_ok()).or(Some(word)),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

fn with_day_as(format: &str, text: &str) -> Option<Date> {
    let (day, rest) = NaiveDate::parse_and_remainder(text, format).ok()?;
    if !(1000..=9999).contains(&day.year()) || rest.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let rest = rest.trim_start_matches(['t', ' ']);
    let time = TIMES.iter().find_map(|format| NaiveTime::parse_and_remainder(rest, format).ok());
    let (time, zone) = time.unwrap_or((NaiveTime::MIN, rest));
    // Ruby and Go can print the year again before the offset.
    let zone = zone.trim_start().trim_start_matches(&format!("{} ", day.year()));
    day.and_time(time).and_local_timezone(offset(zone)?).single()
}

fn offset(zone: &str) -> Option<FixedOffset> {
    if let Some((_, hours)) = ZONES.iter().find(|(name, _)| *name == zone) {
        return FixedOffset::east_opt(hours * 3600);
    }
    // A name may follow the figures, as in `+0200 CEST`.
    let figures = zone.trim_start_matches(char::is_alphabetic).split_whitespace().next()?;
    let is_bare = |c: char| c.is_ascii_digit() || "+-:".contains(c);
    let minutes = if figures.len() == "+02".len() { "00" } else { "" };
    figures.chars().all(is_bare).then(|| format!("{figures}{minutes}").parse().ok())?
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(written: &str) -> String {
        parse(written).map_or_else(|(cause, _)| cause, |date| date.to_rfc3339())
    }

    #[test]
    fn a_day_is_the_same_however_it_is_spelled() {
        let spellings = "2024-09-23|2024/9/23|2024.09.23|20240923|23 September 2024|23-Sep-2024|\
            Sep 23, 2024|Sept. 23rd, 2024|MONDAY, 23RD OF SEPTEMBER 2024|23/09/2024|9/23/2024|\
            23.9.2024|23\u{a0}Sep\u{a0}2024| 2024-09-23 |2024-09-23T00:00:00.000Z";
        for written in spellings.split('|') {
            assert_eq!(read(written), "2024-09-23T00:00:00+00:00", "{written}");
        }
    }

    #[test]
    fn a_time_keeps_its_zone() {
        let spellings = "2024-05-31T18:30:00-07:00|2024-05-31 18:30:00 -0700|2024-05-31 18:30 -07|\
            Fri, 31 May 2024 18:30:00 PDT|May 31, 2024 at 6:30pm GMT-0700|\
            2024-05-31 18:30:00 2024 -0700|2024-05-31 18:30:00 -0700 PDT";
        for written in spellings.split('|') {
            assert_eq!(read(written), "2024-05-31T18:30:00-07:00", "{written}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        assert_eq!(parse("01/02/2024").unwrap_err().1, "write 2024-02-01 or 2024-01-02");
        assert_eq!(read("02/02/2024"), "2024-02-02T00:00:00+00:00");
        let wrong = "2023-02-29|31/5/24|24-05-31|May 2024|2024|2024-05|2024-05-311|\
            2024-05-31 25:00|2024-05-31 soon|yesterday";
        for written in wrong.split('|') {
            assert_eq!(read(written), format!("`{written}` is not a date"));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn whatever_is_read_is_written_so_that_it_reads_the_same(
            written in r"(2024|12|5|31|may|é|[-/. :+TZ]){0,12}|2024-05-31([T ]1:30)?[-+: 0-9é]{0,6}",
        ) {
            if let Ok(date) = parse(&written) {
                prop_assert_eq!(read(&date.to_rfc3339()), date.to_rfc3339());
            }
        }
    }
}
