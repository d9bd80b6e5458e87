//! The bodies that a player has made, and their feats.

use alloc::string::String;
use alloc::vec::Vec;

use super::bodies::{SUN, Tier};
use super::records::Record;
use super::{Event, Game, Merge, Rules};
use crate::codec::{Reader, Unreadable, Writer};

const VERSION: u32 = 1;

const JUPITER: Tier = SUN - 1;

/// Each is judged at a merge. Their order is stored, and is that of the page's words for them.
const FEATS: [fn(&Game, &Merge) -> bool; 6] = [
    |_, merge| merge.chain + 1 >= 5,
    |game, _| game.score() >= 2000,
    |game, _| (1..SUN).all(|planet| has(game, planet)),
    |game, merge| merge.tier() == Some(JUPITER) && game.rules() == Rules::ORBIT,
    |game, merge| merge.tier() == Some(SUN) && game.drops().len() <= 150,
    |_, merge| merge.tier().is_none(),
];

/// A bit for each tier, and one for each feat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Finds {
    pub bodies: u32,
    pub feats: u32,
}

impl Finds {
    /// Adds what the game's last drop or step has made. No merge makes a Moon, so dropping one does.
    pub fn with_events_of(mut self, game: &Game) -> Self {
        for event in game.events() {
            match event {
                Event::Dropped => self.bodies |= u32::from(has(game, 0)),
                Event::Merged(merge) => {
                    self.bodies |= merge.tier().map_or(0, |tier| 1 << tier);
                    for (bit, feat) in FEATS.iter().enumerate() {
                        self.feats |= u32::from(feat(game, merge)) << bit;
                    }
                }
                _ => {}
            }
        }
        self
    }

    pub fn with(self, other: Self) -> Self {
        Self { bodies: self.bodies | other.bodies, feats: self.feats | other.feats }
    }
}

fn has(game: &Game, tier: Tier) -> bool {
    game.pieces().any(|(piece, _)| piece.tier == tier)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Atlas {
    pub finds: Finds,
    /// The checksums of the top tens' replays that have been played for what they hold.
    studied: Vec<String>,
}

impl Atlas {
    pub fn unstudied<'a>(&self, top: &'a [Record]) -> Option<&'a Record> {
        top.iter().find(|record| self.studied.iter().all(|sum| sum != checksum(&record.replay)))
    }

    /// Takes in what a replay held, and forgets those that are no longer in the top tens.
    pub fn note_study(&mut self, replay: &str, finds: Finds, top: &[Record]) {
        self.finds = self.finds.with(finds);
        self.studied.retain(|sum| top.iter().any(|record| checksum(&record.replay) == sum));
        self.studied.push(checksum(replay).into());
    }

    pub fn merge(&mut self, other: Self) {
        self.finds = self.finds.with(other.finds);
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.number(self.finds.bodies);
        writer.number(self.finds.feats);
        writer.count(self.studied.len());
        self.studied.iter().for_each(|sum| writer.text(sum));
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, VERSION)?;
        let finds = Finds { bodies: reader.number()?, feats: reader.number()? };
        let studied = (0..reader.number()?).map(|_| reader.text()).collect::<Result<_, _>>()?;
        reader.finish()?;
        Ok(Self { finds, studied })
    }
}

fn checksum(replay: &str) -> &str {
    replay.get(replay.len().saturating_sub(6)..).unwrap_or_default()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::math::vec2;
    use crate::properties::seeded;

    /// What comes of twins of this tier, far from the other bodies, in their first step.
    fn merging(mut game: Game, tier: Tier, others: &[Tier]) -> Finds {
        for (index, &tier) in [tier, tier].iter().chain(others).enumerate() {
            let x = 500.0 + 50.0 * index as f32;
            game.place(tier, vec2(x, if index < 2 { 1300.0 } else { 500.0 }), vec2(0.0, 0.0));
        }
        game.step();
        Finds::default().with_events_of(&game)
    }

    #[test]
    fn a_body_is_found_by_making_it_and_a_moon_by_dropping_it() {
        assert_eq!(merging(Game::new(1), 2, &[4]), Finds { bodies: 1 << 3, feats: 0 });
        for seed in 0..20 {
            let mut game = Game::new(seed);
            let is_moon = game.held() == 0;
            game.drop_at(600);
            assert_eq!(Finds::default().with_events_of(&game).bodies, is_moon.into());
        }
    }

    #[test]
    fn each_feat_takes_what_the_page_says_and_no_less() {
        let after = |change: &dyn Fn(&mut Game)| {
            let mut game = Game::new(1);
            change(&mut game);
            game
        };
        let linked = |links: u32| after(&|game| game.chain = (links - 1, 9));
        let scored = |score| after(&|game| game.score = score);
        let dropped =
            |x| after(&|game| game.drops = vec![super::super::Drop { step: 0, x }; x as _]);
        let (classic, orbit) = (|| Game::new(1), Game::with_rules(1, Rules::ORBIT));
        let planets = [2, 3, 4, 5, 6, 7, 8];
        let pairs = [
            (merging(linked(4), 0, &[]), merging(linked(3), 0, &[])),
            (merging(scored(1999), 0, &[]), merging(scored(1998), 0, &[])),
            (merging(classic(), 0, &planets), merging(classic(), 0, &planets[1..])),
            (merging(orbit, 7, &[]), merging(classic(), 7, &[])),
            (merging(dropped(150), 8, &[]), merging(dropped(151), 8, &[])),
            (merging(classic(), 9, &[]), merging(classic(), 6, &[])),
        ];
        for (feat, (enough, short)) in pairs.iter().enumerate() {
            assert_eq!((enough.feats, short.feats), (1 << feat, 0), "feat {feat}");
        }
    }

    #[test]
    fn each_replay_is_studied_once_and_the_first_version_opens() {
        let record =
            |replay: &str| Record { score: 0, minute: 0, largest: 0, replay: replay.into() };
        let (mut atlas, top) = (Atlas::default(), [record("1.aaaaaaa"), record("1.bbbbbbb")]);
        atlas.note_study("1.since beaten", Finds { bodies: 0xff, feats: 0 }, &[]);
        for record in &top {
            assert_eq!(atlas.unstudied(&top), Some(record));
            atlas.note_study(&record.replay, Finds::default(), &top);
        }
        atlas.merge(Atlas { finds: Finds { bodies: 0x100, feats: 0b101 }, studied: vec![] });
        assert_eq!((atlas.unstudied(&top), atlas.studied.len()), (None, 2));
        let text = include_str!("../../../tests/fixtures/accretion/atlas-1.txt").trim();
        assert_eq!(Atlas::read(text), Ok(atlas));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_atlas_comes_back_whole_and_no_part_is_taken_for_one(
            (bodies, feats) in any::<(u32, u32)>(),
            studied in prop::collection::vec("\\PC{0,6}", 0..21),
            cut in any::<prop::sample::Index>(),
        ) {
            let atlas = Atlas { finds: Finds { bodies, feats }, studied };
            let text = atlas.write();
            prop_assert_eq!(Atlas::read(&text), Ok(atlas));
            prop_assert!(Atlas::read(&text[..cut.index(text.len())]).is_err());
        }
    }
}
