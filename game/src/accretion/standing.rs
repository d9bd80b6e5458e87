//! How a finished game compares with the player's others.

#[derive(Debug, PartialEq)]
pub(crate) enum Standing {
    /// There are no others.
    First,
    /// It tops the list, by this much.
    Ahead(u32),
    /// Its place from 1, and what it lacks of the first.
    Placed(u32, u32),
    /// It equals the first.
    Level,
    /// It is not on the list, and needed this much more.
    Short(u32),
}

impl Standing {
    /// `top` is the best scores, highest first. This game is at `place` among them, if anywhere.
    pub fn of(score: u32, top: &[u32], place: Option<usize>) -> Option<Self> {
        Some(match (place, top) {
            (Some(_), [_]) => Self::First,
            (Some(0), &[_, next, ..]) if score > next => Self::Ahead(score - next),
            (Some(_), &[first, ..]) if score >= first => Self::Level,
            (Some(place), &[first, ..]) => Self::Placed(place as u32 + 1, first - score),
            // Of equal scores, the older keeps its place.
            (None, &[.., last]) => Self::Short(last.checked_sub(score)? + 1),
            (_, []) => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Standing::{self, *};

    #[test]
    fn every_place_has_its_comparison() {
        let top = [900, 700, 700, 300];
        assert_eq!(Standing::of(50, &[50], Some(0)), Some(First));
        assert_eq!(Standing::of(900, &top, Some(0)), Some(Ahead(200)));
        assert_eq!(Standing::of(700, &top, Some(2)), Some(Placed(3, 200)));
        assert_eq!(Standing::of(700, &top[1..], Some(1)), Some(Level));
        assert_eq!(Standing::of(300, &top, None), Some(Short(1)));
        assert_eq!(Standing::of(400, &top, None), None);
        assert_eq!(Standing::of(400, &[], None), None);
    }
}
