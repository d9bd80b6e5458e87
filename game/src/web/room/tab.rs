//! The tab's title, which calls back one who has gone elsewhere to send the link.

use alloc::string::String;

use super::words::Words;
use crate::rooms::{Roster, Stage};
use crate::web::dom::document;

pub struct Tab {
    usual_title: String,
}

impl Tab {
    pub fn find() -> Self {
        Self { usual_title: document().title() }
    }

    pub fn show(&self, words: &Words, roster: Option<&Roster>) {
        let news = roster.filter(|_| document().hidden()).and_then(|roster| news(words, roster));
        document().set_title(news.as_ref().unwrap_or(&self.usual_title));
    }
}

fn news(words: &Words, roster: &Roster) -> Option<String> {
    let mut others = roster.members.iter().filter(|member| !core::ptr::eq(*member, roster.me()));
    let newest = others.rfind(|member| !member.away)?;
    Some(match roster.stage {
        Stage::Countdown(_) | Stage::Playing => words.say("begun", &[]),
        _ => words.say("arrived", &[&words.person(&newest.name, newest.colour)]),
    })
}
