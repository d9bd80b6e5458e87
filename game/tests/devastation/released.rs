//! A solo game gives the very bits that it gave when it was released.

use accretion_game::devastation::bot::Bot;

/// Of every step of ten games: each body, the score, and how many events there were.
fn fingerprint(bot: Bot) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut mix = |word: u32| hash = (hash ^ u64::from(word)).wrapping_mul(0x100_0000_01b3);
    for seed in 0..10 {
        bot.play(seed, 300, |game| {
            let hole = &game.holes[0];
            for body in game.bodies.iter().chain([&hole.body]) {
                [body.at.x, body.at.y, body.radius]
                    .map(f32::to_bits)
                    .into_iter()
                    .for_each(&mut mix);
                mix(body.id ^ (body.look as u32) << 24);
            }
            [hole.score, hole.bosses_beaten, game.events.len() as u32]
                .into_iter()
                .for_each(&mut mix);
        });
    }
    hash
}

#[test]
fn solo_games_are_those_of_the_release() {
    let released = [0xecea_e640_5d09_aa0c, 0x8e72_e7b8_ec0e_39c3, 0xd5dc_7468_c77b_a0db];
    assert_eq!([Bot::Still, Bot::Greedy, Bot::Careful].map(fingerprint), released);
}
