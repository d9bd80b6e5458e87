//! The daily sky, the atlas, the music and the backup, on the merge game's page.

use super::Feature;
use super::shell::GAME;

pub const DAILY_FEATURE: Feature = Feature {
    name: "the daily sky's medals",
    partial: "merge/daily.html",
    place: "after [data-field]",
    needs: DAILY_NEEDS,
};
pub const CALENDAR_FEATURE: Feature = Feature {
    name: "the calendar of daily skies",
    partial: "merge/calendar.html",
    place: "after [data-game]",
    needs: CALENDAR_NEEDS,
};
pub const ATLAS_FEATURE: Feature = Feature {
    name: "the atlas",
    partial: "merge/atlas.html",
    place: "after [data-game]",
    needs: ATLAS_NEEDS,
};
pub const BACKUP_FEATURE: Feature = Feature {
    name: "export and import",
    partial: "merge/backup.html",
    place: "after [data-game]",
    needs: BACKUP_NEEDS,
};
pub const MUSIC_FEATURE: Feature = Feature {
    name: "the music",
    partial: "merge/music.html",
    place: "among the controls in [data-game]",
    needs: MUSIC_NEEDS,
};

hooks! { DAILY_NEEDS:
    DAY_LINE = "[data-day-line]" in GAME;
    DAY_NUMBER = "[data-day-number]" in GAME;
    GOAL = "[data-goal]" in GAME;
    YESTERDAY = "[data-yesterday]" in GAME;
    FINISH_YESTERDAY = "[data-finish-yesterday]" in GAME;
}

hooks! { CALENDAR_NEEDS:
    CALENDAR = "[data-calendar]";
    MONTH = "[data-month]" in CALENDAR;
    EARLIER = "[data-action=earlier]" in CALENDAR;
    LATER = "[data-action=later]" in CALENDAR;
    WEEKDAY = "[data-weekday]" in CALENDAR;
    DATES = "[data-dates]" in CALENDAR;
    DATE = "template" in CALENDAR;
    LINK = "a" in CALENDAR > DATE;
    NEXT_SKY = "[data-next-sky]" in CALENDAR;
    DAY_RESULT = "[data-day-result]" in CALENDAR;
    VERDICT = "[data-day-verdict]" in DAY_RESULT;
    COPY_DAY = "[data-action=copy-day]" in DAY_RESULT;
    DAY_TEXT = "textarea" in DAY_RESULT;
}

hooks! { ATLAS_NEEDS:
    ATLAS = "[data-atlas]";
    ATLAS_BODY = "[data-entry]" in ATLAS;
    FEAT = "[data-feat]" in ATLAS;
}

hooks! { BACKUP_NEEDS:
    BACKUP = "[data-backup]";
    IMPORT = "[data-import]" in BACKUP;
    DOWNLOAD = "[download]" in BACKUP;
    BACKUP_STATUS = "[role=status]" in BACKUP;
}

hooks! { MUSIC_NEEDS:
    MUSIC = "[data-action=music]" in GAME;
}

hooks! { _OPTIONAL:
    OF_THE_DAY = "[data-of-the-day]";
    SHOWN_NEW_BEST = "[data-new-best]:not([hidden])";
}
