//! What the page makes of a solo game: its journey, its story, its lessons and its songs.

use proptest::prelude::*;

use super::bosses::{KINDS, Kind};
use super::bot::Bot;
use super::coach::{Coach, Lesson};
use super::journey::{Journey, Moment, Win};
use super::music::{BARS, PIECES, Playhead, SONGS, pitch};
use super::story::{Leg, Line};
use super::{Event, Game};
use crate::accretion::records::{Mode, Records};
use crate::codec::Writer;

fn travel(bot: Bot, seed: u64, seconds: u32) -> (Game, Journey) {
    let mut journey = Journey::new(seed);
    let game = bot.play(seed, seconds, |game| {
        let has_won = game.events.iter().any(|event| matches!(event, Event::Beaten(_)));
        assert_eq!(journey.follow(game).is_some(), has_won);
    });
    (game, journey)
}

/// One that eats a body each second, and stays this size.
fn staged(seconds: u32, radius: u32, wins: &[(Kind, u32)]) -> Journey {
    Journey {
        seed: 1,
        moments: (0..=seconds).map(|score| Moment { radius, score }).collect(),
        wins: wins.iter().map(|&(kind, second)| Win { kind, second }).collect(),
    }
}

#[test]
fn a_journey_agrees_with_its_game_and_many_go_on_past_a_victory() {
    let mut victories = 0;
    for seed in 0..20 {
        let (game, journey) = travel(Bot::Careful, seed, 400);
        let hole = &game.holes[0];
        assert_eq!((journey.seconds(), journey.end().score), (game.seconds(), hole.score));
        assert_eq!(journey.wins.len() as u32, hole.bosses_beaten);
        assert_eq!(journey.victory().is_some(), KINDS.iter().all(|&it| journey.has_beaten(it)));
        assert_eq!(Journey::read(&journey.write()).as_ref(), Ok(&journey));
        victories += u32::from(journey.victory().is_some_and(|it| Some(it) != journey.wins.last()));
    }
    assert!(victories >= 5, "{victories}");
}

#[test]
fn each_boss_opens_its_own_sector_and_victory_waits_for_all_five() {
    use Kind::*;
    let wins = [(Hunter, 60), (Shepherd, 99), (Binary, 190), (Rival, 240), (Hunter, 280)];
    let journey = staged(300, 80, &wins);
    assert_eq!((journey.sector(), journey.victory()), (1, None));
    assert_eq!(Vec::from_iter(journey.legs().iter().map(|leg| leg.sector)), [0, 1, 2, 4, 5, 1]);
    assert_eq!(journey.legs()[5], Leg { sector: 1, seconds: 280..300 });
    assert_eq!(journey.story()[0], Line::Beat { boss: Rival, taking: 15 });

    let won = staged(400, 80, &[&wins[..], &[(Pulsar, 290), (Shepherd, 330)]].concat());
    assert_eq!(won.story()[0], Line::Victory { at: 290, then: 110 });
}

#[test]
fn the_story_tells_of_bosses_then_growth_then_weight() {
    let hunter = Kind::Hunter;
    assert_eq!(staged(12, 39, &[]).story(), [Line::Short { by: 33, of: hunter }, Line::Speck]);
    let grew = |times| Line::Grew { times, feast: 5 };
    assert_eq!(staged(52, 110, &[]).story(), [Line::Held { against: hunter, lasting: 7 }, grew(5)]);
    let beat = Line::Beat { boss: Kind::Shepherd, taking: 13 };
    let glutton = staged(120, 245, &[(hunter, 60), (Kind::Shepherd, 103)]);
    assert_eq!(glutton.story(), [beat, grew(12), Line::Heavy]);
}

/// Each lesson that a game shows, in the order of their first showing.
fn lessons(coach: &mut Coach, bot: Bot, seed: u64) -> Vec<Lesson> {
    let mut shown = Vec::new();
    bot.play(seed, 120, |game| {
        coach.follow(game);
        let Some((lesson, id)) = coach.showing else { return };
        let (hole, body) = (&game.holes[0], game.bodies.iter().find(|body| body.id == id));
        assert!(game.bosses.is_empty() && hole.is_alive());
        assert!(match lesson {
            Lesson::Steer => id == hole.body.id,
            Lesson::Flee => body.is_some_and(|body| !hole.body.can_eat(body)),
            Lesson::Eat => body.is_some_and(|body| hole.body.can_eat(body)),
            Lesson::Slim => body.is_some_and(|body| hole.is_slimmed_by(body)),
        });
        if !shown.contains(&lesson) {
            shown.push(lesson);
        }
    });
    shown
}

#[test]
fn a_lesson_points_at_a_true_example_until_it_is_learnt() {
    let mut whole_courses = 0;
    for seed in 0..20 {
        let coach = &mut Coach::for_best(0);
        assert_eq!(lessons(coach, Bot::Still, seed), [Lesson::Steer]);
        let taught = lessons(coach, Bot::Greedy, seed);
        assert!(taught[0] == Lesson::Steer && taught.contains(&Lesson::Flee), "{taught:?}");
        whole_courses += u32::from(taught.len() == 4);
        assert!(lessons(coach, Bot::Greedy, seed).iter().all(|&it| it == Lesson::Slim));
    }
    assert!(whole_courses >= 10, "{whole_courses}");
}

#[test]
fn a_best_score_excuses_a_player() {
    let taught = |best| {
        Vec::from_iter(
            (0..5).flat_map(|seed| lessons(&mut Coach::for_best(best), Bot::Greedy, seed)),
        )
    };
    let some_way_on = taught(20);
    assert!(!some_way_on.is_empty() && some_way_on.iter().all(|&it| it == Lesson::Slim));
    assert_eq!(taught(120), []);
}

#[test]
fn each_sector_has_a_song_of_its_own_that_opens_on_its_tune_and_comes_round() {
    for (index, song) in SONGS.iter().enumerate() {
        for other in SONGS[..index].iter().chain(&PIECES) {
            assert!(song.scale != other.scale && song.tempo != other.tempo);
            assert!(song.chords != other.chords && song.melody != other.melody);
        }
        assert_eq!(2 * song.melody.len(), 16 * song.steps_per_bar);
        for pattern in [song.bass, song.arpeggio, song.kick, song.snare, song.hat] {
            assert_eq!(pattern.len(), song.steps_per_bar);
        }
        let mut playhead = Playhead::at_song(song);
        let [first, again] = [(); 2].map(|()| {
            let mut tones = Vec::new();
            for _ in 0..BARS * song.steps_per_bar {
                playhead.advance(0.0, &mut |tone| tones.push(tone));
            }
            tones
        });
        assert_eq!(first, again);
        assert!(first[..8].iter().any(|tone| tone.instrument == song.singer));
        for tone in first.iter().filter(|tone| tone.key > 0) {
            assert!((50.0..2000.0).contains(&pitch(tone.key)), "{tone:?}");
        }
    }
}

#[test]
fn the_daily_runs_first_format_opens() {
    let text = include_str!("../../../tests/fixtures/devastation/daily-1.txt").trim_ascii();
    let records = Records::read(text).expect("a fixture is sound");
    assert_eq!((records.best(Mode::Daily(20_812)), records.streak(20_813)), (57, 3));
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn whatever_reads_as_a_journey_can_be_told(
        moments in prop::collection::vec(any::<[u32; 2]>(), 0..12),
        wins in prop::collection::vec((0..6u32, 0..12u32), 0..3),
    ) {
        let mut writer = Writer::new(1);
        writer.wide(7);
        writer.count(moments.len());
        moments.concat().into_iter().for_each(|number| writer.number(number));
        writer.count(wins.len());
        wins.iter().flat_map(|&(kind, second)| [kind, second]).for_each(|it| writer.number(it));
        let text = writer.finish();
        let is_sound = !moments.is_empty()
            && wins.is_sorted_by_key(|win| win.1)
            && wins.iter().all(|&(kind, second)| kind < 5 && (second as usize) < moments.len());
        prop_assert_eq!(Journey::read(&text).is_ok(), is_sound);
        if let Ok(journey) = Journey::read(&text) {
            prop_assert!(journey.story().len() >= 2 && journey.legs().len() == wins.len() + 1);
            prop_assert!(Journey::read(&text[..text.len() - 1]).is_err());
            prop_assert_eq!(journey.write(), text);
        }
    }
}
