//! What is promised of every puzzle. `make soak` runs the long versions and prints their figures.

use accretion_game::accretion::bodies::ARRIVING_TIERS;
use accretion_game::accretion::players::Pattern;
use accretion_game::accretion::puzzles::ideas::Ideas;
use accretion_game::accretion::puzzles::trials::{
    SLIP, Waits, any_aim, solves, solves_by_luck, solves_unsteadily, wait,
};
use accretion_game::accretion::puzzles::{Goal, Puzzle, SETTLING_STEPS};
use accretion_game::accretion::{Game, Rules};
use accretion_game::random::Random;

use crate::fingerprint::with_world;

fn all() -> impl Iterator<Item = (u32, &'static Puzzle<'static>)> {
    (1..).map_while(|number| Some((number, Puzzle::numbered(number)?)))
}

fn past_the_first_five() -> impl Iterator<Item = (u32, &'static Puzzle<'static>)> {
    all().skip(5)
}

fn percentage(tries: u32, mut succeeds: impl FnMut(u32) -> bool) -> f32 {
    100.0 * (0..tries).filter(|&tried| succeeds(tried)).count() as f32 / tries as f32
}

#[test]
fn there_are_forty_or_more_in_both_fields() {
    assert!(Puzzle::COUNT >= 40 && Puzzle::COUNT.is_multiple_of(Puzzle::IN_A_CHAPTER));
    assert!([0, Puzzle::COUNT + 1, u32::MAX].into_iter().all(|n| Game::puzzle(n).is_none()));
    for rules in [Rules::CLASSIC, Rules::ORBIT] {
        assert!(all().filter(|(_, puzzle)| puzzle.rules == rules).count() >= 10);
        assert!(!Game::with_rules(1, rules).is_solved());
    }
}

#[test]
fn each_starts_at_rest_and_waits_for_the_player() {
    for (number, puzzle) in all() {
        let mut game = Game::puzzle(number).unwrap();
        assert!(game.is_idle() && game.can_drop() && !game.is_solved(), "{number}");
        assert!((1..=5).contains(&game.drops_left().unwrap()), "{number}");
        assert!(puzzle.queue.iter().all(|&tier| tier < ARRIVING_TIERS), "{number}");
        // A drop wakes the pile, and that alone must merge nothing.
        game.drop_at(0);
        wait(&mut game, 5);
        assert_eq!(game.score(), 0, "{number}");
    }
}

#[test]
fn a_goal_can_be_met_only_by_making_what_it_names() {
    for (number, puzzle) in all() {
        let Goal::Make(goal) = puzzle.goal else { continue };
        let count = |tier| puzzle.pile.iter().filter(|body| body[0] == tier).count();
        assert!(goal >= ARRIVING_TIERS && count(goal) == 0, "{number}");
        assert!((goal..10).all(|tier| count(tier) < 2), "{number}");
    }
}

/// Links and stored progress name a puzzle by its number. Later puzzles get a hash of their own.
#[test]
fn released_puzzles_never_change() {
    let mut hash = 0u32;
    for (number, puzzle) in all().take(45) {
        let mut game = puzzle.game();
        let terms = format!("{:?} {:?} {:?}", puzzle.rules, puzzle.goal, puzzle.queue);
        hash = terms.bytes().fold(hash, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte));
        for &aim in puzzle.solution {
            hash = with_world(hash, game.world());
            assert!(!game.is_solved() && game.drop_at(aim.into()), "{number}");
            wait(&mut game, SETTLING_STEPS);
        }
        assert!(game.is_solved(), "{number}");
    }
    assert_eq!(hash, 1_619_785_652);
}

#[test]
fn each_chapter_teaches_its_idea() {
    for (number, puzzle) in past_the_first_five() {
        let ideas = Ideas::of(puzzle);
        let teaches = match (number - 1) / Puzzle::IN_A_CHAPTER {
            1 => ideas.chain >= 4,
            2 => ideas.banks > 0,
            3 => matches!(puzzle.goal, Goal::Clear(_)),
            4 => ideas.nudges > 0,
            5 => ideas.refusals > 0,
            6 => ideas.steps > 0,
            7 => puzzle.rules == Rules::ORBIT,
            _ => puzzle.rules == Rules::ORBIT && ideas.moved_targets > 0,
        };
        assert!(teaches, "{number}: {ideas:?}");
    }
}

/// The least percentage of unsteady tries that solve any puzzle, with any kind of waits.
fn least_fair(tries: u32) -> f32 {
    let mut least = (100.0, 0);
    for (number, puzzle) in all() {
        let (start, random) = (puzzle.game(), &mut Random::new(number.into()));
        for waits in Waits::ALL {
            let solves = |_| solves_unsteadily(&start, puzzle.solution, SLIP, waits, random);
            let solved = percentage(tries, solves);
            least = if solved < least.0 { (solved, number) } else { least };
        }
    }
    println!("least fair: puzzle {}, solved {:.1}% of the time", least.1, least.0);
    least.0
}

/// The most that random play solves of any puzzle, as a percentage. It takes the waits in turn.
fn most_lucky(tries: u32, waits: &[Waits]) -> f32 {
    let mut most = (0.0, 0);
    for (number, puzzle) in past_the_first_five() {
        let (start, random) = (puzzle.game(), &mut Random::new(number.into()));
        let solves = |tried| solves_by_luck(&start, waits[tried as usize % waits.len()], random);
        let solved = percentage(tries, solves);
        most = if solved > most.0 { (solved, number) } else { most };
    }
    println!("most lucky, with {waits:?}: puzzle {}, solved {:.1}% of the time", most.1, most.0);
    most.0
}

/// The most puzzles that one blind pattern solves. Patterns are in twenty-fourths of all aims.
fn most_by_rote(firsts: &[i32], strides: &[i32], waits: Waits) -> usize {
    let starts: Vec<Game> = all().map(|(_, puzzle)| puzzle.game()).collect();
    let (mut most, random) = (0, &mut Random::new(1));
    for &first in firsts {
        for (&tier, &turn) in strides.iter().flat_map(|it| strides.iter().map(move |by| (it, by))) {
            let aim = |game: &Game, _: &mut Random| {
                let unit = if game.rules().aims_wrap() { 150 } else { 50 };
                Pattern { first: first * unit, by_tier: tier * unit, by_turn: turn * unit }
                    .aim(game)
            };
            let solved =
                starts.iter().filter(|start| solves(start, usize::MAX, waits, random, aim));
            most = most.max(solved.count());
        }
    }
    let patterns = firsts.len() * strides.len() * strides.len();
    println!("the best of {patterns} patterns, with {waits:?}, solves {most}");
    most
}

#[test]
fn solutions_bear_an_unsteady_hand() {
    assert!(least_fair(10) >= 70.0);
}

#[test]
fn luck_seldom_solves_one() {
    assert!(most_lucky(90, &Waits::ALL) < 5.0);
}

#[test]
fn no_blind_pattern_solves_a_fifth() {
    assert!(most_by_rote(&[1, 12, 22], &[-4, 0, 5], Waits::Varied) <= Puzzle::COUNT as usize / 5);
}

#[test]
#[ignore = "takes a minute"]
fn puzzles_are_fair_with_room_to_spare() {
    assert!(least_fair(150) >= 85.0);
}

#[test]
#[ignore = "takes minutes"]
fn puzzles_defy_luck_with_room_to_spare() {
    for waits in Waits::ALL {
        assert!(most_lucky(600, &[waits]) <= 3.0);
    }
}

#[test]
#[ignore = "takes a minute"]
fn puzzles_defy_a_wide_family_of_patterns() {
    let firsts: Vec<i32> = (0..24).step_by(2).collect();
    for waits in [Waits::Shortest, Waits::Settled] {
        let most = most_by_rote(&firsts, &[-7, -4, -1, 0, 1, 4, 11], waits);
        assert!(most <= Puzzle::COUNT as usize / 5);
    }
}

#[test]
#[ignore = "takes a minute"]
fn luck_finds_no_way_under_par() {
    for (number, puzzle) in all() {
        let (start, random) = (puzzle.game(), &mut Random::new(number.into()));
        let fewer = puzzle.solution.len() - 1;
        let solves = |tried| solves(&start, fewer, Waits::ALL[tried as usize % 3], random, any_aim);
        assert_eq!(percentage(300, solves), 0.0, "{number}");
    }
}
